import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { coarsen, longestSpan, type Span, type TimeChart } from '../../explain/lanes.ts';
import type { Task } from '../../explain/tasks.ts';
import { counted } from '../../explain/counted.ts';
import { milliseconds, type Names } from '../../explain/wording.ts';
import { LatenessTable } from './lateness-table.tsx';
import { Sentence } from '../site/sentence.tsx';
import './time-view.css';

/** What people begin to notice. An exercise has a budget of its own. */
const LONG_BLOCK_MS = 50;
const BARS_ACROSS = 300;
const MOST_LANES = 12;
const FEW_REQUESTS = 4;

export interface TimeViewProps {
  chart: TimeChart;
  /** Absent under a harness, whose callbacks mean nothing by name and are told apart by kind. */
  names?: Names;
  /** The length of the axis, when two charts must share one. */
  axisMs?: number;
  longMs?: number | undefined;
  /** When each request was due, and how long its answer took. */
  requests?: { at: number; ms: number }[] | undefined;
  now?: number;
  onPick?: (task: Task) => void;
}

/** A run against its clock: what held each thread, and who waited for it. */
export function TimeView(props: TimeViewProps): JSX.Element {
  const { chart, names, longMs = LONG_BLOCK_MS, requests = [], now, onPick } = props;
  const axisMs = Math.max(props.axisMs ?? chart.endAt, 1);
  const percent = (ms: number): string => `${(ms / axisMs) * 100}%`;
  const isLong = ({ from, to }: Span): boolean => to - from > longMs;
  const longest = useMemo(() => longestSpan(chart), [chart]);

  const lanes = useMemo(
    () =>
      chart.lanes.slice(0, MOST_LANES).map(({ kind, label, spans }) => {
        const busy = spans.reduce((sum, { from, to }) => sum + to - from, 0);
        const blocks = kind === 'main' ? spans.filter(isLong) : [];
        const rest = kind === 'main' ? spans.filter((span) => !isLong(span)) : spans;
        const summary = `busy for ${milliseconds(busy)} in ${counted(spans.length, 'piece')}`;
        return (
          <Lane key={label} label={label} summary={summary}>
            {coarsen(rest, axisMs / BARS_ACROSS).map(({ from, to, task }) => (
              <i
                class="time-bar"
                data-queue={task.queue}
                style={{ left: percent(from), width: percent(to - from) }}
              />
            ))}
            {blocks.slice(0, BARS_ACROSS).map(({ from, to }) => (
              <i class="time-bar long" style={{ left: percent(from), width: percent(to - from) }}>
                <b>{milliseconds(to - from)}</b>
              </i>
            ))}
          </Lane>
        );
      }),
    [chart, axisMs, longMs],
  );
  const slowest = Math.max(0, ...requests.map(({ ms }) => ms));
  const stride = Math.ceil(requests.length / BARS_ACROSS);

  return (
    <div class="time-view">
      <div class="time-lanes">
        {lanes}
        {requests.length > 0 && (
          <Lane
            label="Requests"
            summary={`${requests.length} sent, the slowest answered in ${milliseconds(slowest)}`}
            tall={requests.length > FEW_REQUESTS}
          >
            {requests.map(({ at, ms }, index) =>
              index % stride === 0 ? (
                <i
                  class={ms > longMs ? 'request slow' : 'request'}
                  style={{
                    left: percent(at),
                    width: percent(ms),
                    top: `${String(((index + 0.5) / requests.length) * 100)}%`,
                  }}
                />
              ) : null,
            )}
          </Lane>
        )}
        <div class="time-axis" aria-hidden="true">
          {[0, 0.5, 1].map((part) => (
            <span>{milliseconds(axisMs * part)}</span>
          ))}
          {now !== undefined && <i class="now" style={{ '--at': now / axisMs }} />}
        </div>
      </div>
      {chart.lanes.length > MOST_LANES && (
        <p class="muted small">
          {counted(chart.lanes.length - MOST_LANES, 'more thread')} not drawn.
        </p>
      )}
      {longest && (
        <p class="small">
          <Sentence
            text={
              isLong(longest)
                ? `The longest block, hatched, is ${milliseconds(longest.to - longest.from)}${names ? `, and begins with ${names.task(longest.task)}` : ''}. Nothing else on the main thread can run until it ends.`
                : `The main thread is never held for more than ${milliseconds(Math.ceil(longest.to - longest.from))} at a time.`
            }
          />
        </p>
      )}
      <LatenessTable waits={chart.waits} names={names} longMs={longMs} onPick={onPick} />
    </div>
  );
}

interface LaneProps {
  label: string;
  summary: string;
  tall?: boolean;
  children: ComponentChildren;
}

function Lane({ label, summary, tall, children }: LaneProps): JSX.Element {
  return (
    <div class="time-lane" role="img" aria-label={`${label}: ${summary}`}>
      <span>{label}</span>
      <div class={tall ? 'time-track tall' : 'time-track'}>{children}</div>
    </div>
  );
}
