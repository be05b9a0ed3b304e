import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parsePrecedence } from '../../explain/replies.ts';
import type { PrecedenceRequest } from '../../explain/requests.ts';
import { pageRuntimes } from '../../runtimes/page.ts';
import type { Orders, Program, Schedule } from '../../trace/index.ts';
import { Sentence } from '../site/sentence.tsx';
import { Awaiting, useAsync } from '../site/use-async.tsx';
import './diagnosis.css';

const MOST_LINES = 500;

export interface LinePairProps {
  program: Program;
  orders: Orders | undefined;
  schedule: Schedule;
  stdout: string[];
  /** Opens the timeline of a schedule, at one of its lines. */
  onShow: (schedule: Schedule, line?: number) => void;
}

/** Lets the learner pick two lines, and says why one precedes the other. */
export function LinePair({
  program,
  orders,
  schedule,
  stdout,
  onShow,
}: LinePairProps): JSX.Element {
  const [lines, setLines] = useState<[number, number]>([0, 1]);
  const { value, error } = useAsync(async () => {
    if (lines[0] === lines[1]) return null;
    const request: PrecedenceRequest = { program, orders, schedule, lines };
    return pageRuntimes().builtin.job('precedence', request, parsePrecedence);
  }, [program, schedule, lines]);
  const swappedBy = value?.swappedBy;

  return (
    <div class="line-pair stack">
      <div class="line-pair-fields">
        {['One line', 'Another line'].map((label, side) => (
          <label class="field">
            {label}
            <select
              translate={false}
              value={lines[side]}
              onChange={(event) => {
                const line = Number(event.currentTarget.value);
                setLines(side === 0 ? [line, lines[1]] : [lines[0], line]);
              }}
            >
              {stdout.slice(0, MOST_LINES).map((text, index) => (
                <option value={index}>{`${index + 1}. ${text.slice(0, 60)}`}</option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <div aria-live="polite">
        {value === undefined ? (
          <Awaiting error={error} doing="Working it out" />
        ) : (
          <p class="why">
            <Sentence text={value?.why ?? 'Pick two different lines.'} />
          </p>
        )}
      </div>
      {value && (
        <div class="row">
          <button
            type="button"
            class="button small"
            onClick={() => onShow(schedule, Math.min(...lines))}
          >
            Show this in the timeline
          </button>
          {swappedBy && (
            <button type="button" class="button small" onClick={() => onShow(swappedBy)}>
              Replay the other way round
            </button>
          )}
        </div>
      )}
    </div>
  );
}
