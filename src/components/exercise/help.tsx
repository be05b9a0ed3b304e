import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { DraftChange } from '../../progress/store.ts';
import type { Draft } from '../../schemas/index.ts';
import { AuthorHtml } from './html.tsx';

interface Props {
  hints: string[];
  draft: Draft;
  onChange: (change: DraftChange) => void;
  passed: boolean;
  /** "solution" or "explanation". */
  noun: string;
  /** The solution. It is rendered only while shown. */
  children: ComponentChildren;
}

/** Hints one at a time, then the solution. Taking either is noted in the draft. */
export function Help({ hints, draft, onChange, passed, noun, children }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const shown = Math.min(draft.hints, hints.length);
  const list = useRef<HTMLOListElement>(null);
  const asked = useRef(false);
  useLayoutEffect(() => {
    if (asked.current) (list.current?.lastElementChild as HTMLElement | null)?.focus();
    asked.current = false;
  }, [shown]);

  return (
    <div class="exercise-help no-print">
      {shown > 0 && (
        <ol ref={list} class="hints" aria-label="Hints">
          {hints.slice(0, shown).map((hint, index) => (
            <li tabIndex={-1}>
              <span class="eyebrow">Hint {index + 1}</span>
              <AuthorHtml html={hint} />
            </li>
          ))}
        </ol>
      )}
      <div class="row">
        {shown < hints.length && (
          <button
            type="button"
            class="button small"
            onClick={() => {
              asked.current = true;
              onChange({ hints: shown + 1 });
            }}
          >
            Hint {shown + 1} of {hints.length}
          </button>
        )}
        <button
          type="button"
          class="button small"
          aria-expanded={open}
          onClick={() => {
            if (!passed && !draft.solutionViewed) onChange({ solutionViewed: true });
            setOpen(!open);
          }}
        >
          {open ? 'Hide' : 'Show'} the {noun}
        </button>
        {!passed && (
          <span class="muted small">
            {draft.solutionViewed
              ? `You have seen the ${noun}.`
              : 'Your progress notes the help you take.'}
          </span>
        )}
      </div>
      {open && <div class="solution stack">{children}</div>}
    </div>
  );
}
