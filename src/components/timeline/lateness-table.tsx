import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Wait } from '../../explain/lanes.ts';
import type { Task } from '../../explain/tasks.ts';
import { capital, milliseconds, type Names } from '../../explain/wording.ts';
import { Sentence } from '../site/sentence.tsx';

const MOST_ROWS = 12;

interface LatenessTableProps {
  waits: Wait[];
  names: Names | undefined;
  longMs: number;
  onPick: ((task: Task) => void) | undefined;
}

function kindOf({ queue, api, pool }: Task): string {
  if (queue === 'timer') return 'Timers';
  if (queue === 'immediate') return 'Immediates';
  return pool ? `\`${api}\` callbacks` : `Other ${queue} callbacks`;
}

/** How late each callback ran. One that ran many times has one row, for its worst. */
export function LatenessTable({
  waits,
  names,
  longMs,
  onPick,
}: LatenessTableProps): JSX.Element | null {
  const rows = useMemo(() => {
    const byName = new Map<string, { worst: Wait; times: number }>();
    for (const wait of waits) {
      const name = names ? capital(names.task(wait.task)) : kindOf(wait.task);
      const row = byName.get(name) ?? { worst: wait, times: 0 };
      byName.set(name, {
        worst: wait.lateMs > row.worst.lateMs ? wait : row.worst,
        times: row.times + 1,
      });
    }
    return [...byName].sort(([, a], [, b]) => b.worst.lateMs - a.worst.lateMs);
  }, [waits, names]);
  if (rows.length === 0) return null;

  return (
    <table class="table lateness">
      <caption class="visually-hidden">How late each callback ran</caption>
      <thead>
        <tr>
          <th>Callback{rows.length > MOST_ROWS && ` (the ${MOST_ROWS} that waited longest)`}</th>
          <th class="number">Ready at</th>
          <th class="number">Late by</th>
        </tr>
      </thead>
      <tbody>
        {rows.slice(0, MOST_ROWS).map(([name, { worst, times }]) => (
          <tr key={name}>
            <td>
              {onPick ? (
                <button type="button" onClick={() => onPick(worst.task)}>
                  <Sentence text={name} />
                </button>
              ) : (
                <Sentence text={name} />
              )}
              {times > 1 && <span class="muted"> (worst of {times.toLocaleString('en')})</span>}
            </td>
            <td class="number">{milliseconds(worst.readyAt)}</td>
            <td class="number">
              <span class={worst.lateMs > longMs ? 'badge wrong' : undefined}>
                {milliseconds(worst.lateMs)}
              </span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
