import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from './use-action.tsx';

interface Props {
  label: string;
  /** The button that does it. */
  confirm: string;
  onConfirm: () => unknown;
  /** What will happen. */
  children: ComponentChildren;
}

/** A button for something that cannot be undone, which first says what that is. */
export function Confirm({ label, confirm, onConfirm, children }: Props): JSX.Element {
  const [asking, setAsking] = useState(false);
  const action = useAction();
  return (
    <div class="stack class-confirm">
      <button
        type="button"
        class="button"
        aria-expanded={asking}
        onClick={() => setAsking(!asking)}
      >
        {label}…
      </button>
      {asking && (
        <>
          <div class="notice warning stack">{children}</div>
          <button
            type="button"
            class="button danger"
            onClick={() =>
              action.run(async () => {
                await onConfirm();
                setAsking(false);
              })
            }
          >
            {confirm}
          </button>
          {action.problem}
        </>
      )}
    </div>
  );
}
