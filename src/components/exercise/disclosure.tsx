import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

/** A `<details>` whose content exists only while it is open. */
export function Disclosure(props: {
  summary: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="disclosure no-print" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.summary}</summary>
      {open && <div class="stack">{props.children}</div>}
    </details>
  );
}
