import type { RecordedRun } from './recorded-run.ts';
import { isDrained, isReport, type Task } from './tasks.ts';

/** A stretch in which a thread was busy: on a loop, one callback with its drain. */
export interface Span {
  from: number;
  to: number;
  task: Task;
}

interface Lane {
  kind: 'main' | 'worker' | 'pool';
  label: string;
  spans: Span[];
}

/** A callback that was ready before its thread was. */
export interface Wait {
  task: Task;
  readyAt: number;
  lateMs: number;
}

/** A run laid out against its clock. */
export interface TimeChart {
  endAt: number;
  lanes: Lane[];
  /** Every callback that the loop ran, in order. Ticks and microtasks belong to their callback. */
  waits: Wait[];
}

export function chartOf(run: Pick<RecordedRun, 'events' | 'origin' | 'tasks'>): TimeChart {
  const { events, origin } = run;
  const endAt = events.reduce((latest, event) => Math.max(latest, event.at - origin), 0);
  const tasks = [...run.tasks.values()];
  const threads = new Map<number, Span[]>([[0, []]]);
  const slots = new Map<number, Span[]>();
  const waits: Wait[] = [];

  for (const task of tasks) {
    if (!task.pool || task.pool.running === Infinity) continue;
    const { slot, runningAt, doneAt } = task.pool;
    spansOf(slots, slot).push({ from: runningAt, to: Math.min(doneAt, endAt), task });
  }

  const ran = tasks.filter((task) => task.started < Infinity).sort((a, b) => a.started - b.started);
  for (const task of ran) {
    const spans = spansOf(threads, task.thread);
    const to = Math.min(task.endedAt, endAt);
    const open = spans.at(-1);
    if (open && (isDrained(task) || isReport(task))) {
      open.to = Math.max(open.to, to);
      continue;
    }
    spans.push({ from: task.startedAt, to, task });
    if (task.queue === 'script' || task.queue === 'exit' || task.midway) continue;
    const readyAt = Math.min(task.pool?.doneAt ?? task.dueAt ?? task.queuedAt, task.startedAt);
    waits.push({ task, readyAt, lateMs: task.startedAt - readyAt });
  }

  const lanes = [
    ...sorted(threads).map(([id, spans]): Lane => {
      if (id === 0) return { kind: 'main', label: 'Main thread', spans };
      return { kind: 'worker', label: `Worker ${id}`, spans };
    }),
    ...sorted(slots).map(([slot, spans]): Lane => {
      return { kind: 'pool', label: `Pool thread ${slot + 1}`, spans };
    }),
  ];
  return { endAt, lanes, waits };
}

/** The part of a chart between two moments, with its clock restarted at the first. */
export function cropChart(chart: TimeChart, from: number, to: number): TimeChart {
  const shift = (at: number): number => Math.min(Math.max(at, from), to) - from;
  const lanes = chart.lanes.map((lane) => ({
    ...lane,
    spans: lane.spans
      .filter((span) => span.to > from && span.from < to)
      .map((span) => ({ ...span, from: shift(span.from), to: shift(span.to) })),
  }));
  const waits = chart.waits
    .filter(({ readyAt }) => readyAt >= from && readyAt <= to)
    .map((wait) => ({ ...wait, readyAt: shift(wait.readyAt) }));
  const used = lanes.filter(({ kind, spans }) => kind === 'main' || spans.length > 0);
  return { endAt: to - from, lanes: used, waits };
}

function spansOf(lanes: Map<number, Span[]>, id: number): Span[] {
  const spans = lanes.get(id) ?? [];
  lanes.set(id, spans);
  return spans;
}

function sorted(lanes: Map<number, Span[]>): [number, Span[]][] {
  return [...lanes].sort(([a], [b]) => a - b);
}

/** Joins neighbours too short and close to draw apart, so that a lane has a bounded size. */
export function coarsen(spans: Span[], grainMs: number): Span[] {
  const drawn: Span[] = [];
  for (const span of spans) {
    const last = drawn.at(-1);
    if (last && span.to - last.from < grainMs) last.to = span.to;
    else drawn.push({ ...span });
  }
  return drawn;
}

/** The longest stretch for which the main thread could not turn its loop. */
export function longestSpan(chart: TimeChart): Span | undefined {
  return chart.lanes[0]?.spans.reduce<Span | undefined>(
    (longest, span) =>
      longest && longest.to - longest.from >= span.to - span.from ? longest : span,
    undefined,
  );
}
