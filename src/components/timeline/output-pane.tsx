import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { RecordedRun } from '../../explain/recorded-run.ts';
import { counted } from '../../explain/counted.ts';
import { OutputLines } from '../exercise/output-lines.tsx';

const MOST_TARGETS = 300;
const MOST_SHOWN = 60;

interface OutputPaneProps {
  run: RecordedRun;
  printed: number;
  onJump: (step: number) => void;
}

/** The output so far, and the way to the step that prints any line. */
export function OutputPane({ run, printed, onJump }: OutputPaneProps): JSX.Element {
  const { lines } = run.trace;
  const earlier = Math.max(0, printed - MOST_SHOWN);
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  }, [printed]);

  const targets = useMemo(() => {
    // A flood of output is sampled evenly, and stepping reaches the lines between.
    const stride = Math.ceil(lines.length / MOST_TARGETS);
    return lines.flatMap(({ text }, index) =>
      (index % stride === 0 || index === lines.length - 1) &&
      run.stepOfLine[index] !== undefined ? (
        <option value={index}>{`${index + 1}. ${text.slice(0, 40)}`}</option>
      ) : (
        []
      ),
    );
  }, [run]);

  return (
    <div class="output-pane">
      <div class="row">
        <p class="eyebrow">Printed so far</p>
        {targets.length > 0 && (
          <select
            class="input"
            aria-label="Jump to a printed line"
            translate={false}
            value={printed - 1}
            onChange={(event) => onJump(run.stepOfLine[Number(event.currentTarget.value)] ?? 0)}
          >
            <option value={-1}>Jump to a line…</option>
            {targets}
          </select>
        )}
      </div>
      <div
        class="output-scroll"
        ref={scroller}
        tabIndex={0}
        role="group"
        aria-label="Printed so far"
      >
        {printed === 0 ? (
          <span class="task-chips-empty">nothing yet</span>
        ) : (
          <>
            {earlier > 0 && <p class="output-note">{counted(earlier, 'earlier line')}, then:</p>}
            <OutputLines lines={lines.slice(earlier, printed)} />
          </>
        )}
      </div>
    </div>
  );
}
