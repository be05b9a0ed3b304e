import type { JSX } from 'preact';
import type { Comparison } from '../../schemas/index.ts';
import type { Queue, Trace } from '../../trace/index.ts';
import { QueueLabel } from '../site/queue-label.tsx';
import './comparison.css';

interface Props {
  comparison: Comparison;
  /** The run that printed `comparison.actual`, for each line's queue. */
  trace?: Trace | undefined;
  predictedLabel?: string;
}

interface Join {
  from: number;
  to: number;
  /** The line is out of order. */
  moved: boolean;
}

/** Each compared line's queue. The comparison leaves out blank lines, so they are matched by text. */
function queuesOf(actual: string[], trace: Trace | undefined): (Queue | undefined)[] {
  const printed =
    trace?.lines.filter(({ stream, text }) => stream === 'stdout' && text.trim()) ?? [];
  return actual.map((line, index) =>
    printed[index]?.text.trimEnd() === line ? printed[index].queue : undefined,
  );
}

/** Joins the lines in common order, then each of the rest to its twin, if it has one. */
function joinsOf({ rows, predicted, actual }: Comparison): Join[] {
  const strays = rows.flatMap((row) =>
    row.predicted === null && row.actual !== null ? [row.actual] : [],
  );
  return rows.flatMap(({ predicted: from, actual: to }): Join[] => {
    if (from === null) return [];
    if (to !== null) return [{ from, to, moved: false }];
    const twin = strays.findIndex((index) => actual[index] === predicted[from]);
    return twin < 0 ? [] : [{ from, to: strays.splice(twin, 1)[0] ?? 0, moved: true }];
  });
}

/** A prediction beside what was printed, with matching lines joined and the first difference marked. */
export function ComparisonView(props: Props): JSX.Element {
  const { comparison, trace, predictedLabel = 'You predicted' } = props;
  const { predicted, actual, firstDifference } = comparison;
  const joins = joinsOf(comparison);
  const queues = queuesOf(actual, trace);
  const rows = Math.max(predicted.length, actual.length, (firstDifference ?? 0) + 1);
  const moved = new Map(joins.map((join) => [join.from, join]));

  const cell = (lines: string[], index: number): JSX.Element => {
    const line = lines[index];
    if (line !== undefined) return <samp translate={false}>{line}</samp>;
    return <em>{index === lines.length && index === firstDifference ? 'nothing more' : ''}</em>;
  };
  const remark = (index: number): string => {
    const join = moved.get(index);
    if (index >= predicted.length || join?.to === index) return '';
    return join ? `Printed as line ${join.to + 1}.` : 'Not printed.';
  };

  return (
    <div
      class="comparison"
      role="table"
      aria-label="Prediction and actual output"
      style={{ '--rows': rows }}
    >
      <div role="row">
        <span role="columnheader" class="eyebrow">
          {predictedLabel}
        </span>
        <span role="columnheader" class="eyebrow">
          It printed
        </span>
      </div>
      {Array.from({ length: rows }, (_, index) => {
        const queue = queues[index];
        const differs = index === firstDifference;
        return (
          <div role="row" class={differs ? 'differs' : undefined} style={{ '--row': index + 2 }}>
            <span role="cell" class={moved.has(index) ? undefined : 'stray'}>
              <b aria-hidden="true">{differs ? '≠' : index + 1}</b>
              {differs && <span class="visually-hidden">First difference.</span>}
              {cell(predicted, index)}
              <span class="visually-hidden">{remark(index)}</span>
            </span>
            <span role="cell">
              {cell(actual, index)}
              {queue && <QueueLabel of={queue} />}
            </span>
          </div>
        );
      })}
      <svg viewBox={`0 0 10 ${rows}`} preserveAspectRatio="none" aria-hidden="true">
        {joins.map(({ from, to, moved }) => (
          <path
            class={moved ? 'moved' : undefined}
            d={`M0 ${from + 0.5}C5 ${from + 0.5} 5 ${to + 0.5} 10 ${to + 0.5}`}
          />
        ))}
      </svg>
    </div>
  );
}
