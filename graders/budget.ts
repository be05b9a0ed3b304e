import type { Measure, Report } from '../src/schemas/index.ts';

/** What a long block means, by where its time went. */
const LESSONS: Record<Report['block']['place'], string> = {
  load: 'The time went in loading your file. Work done at the top of a module holds the thread like any other.',
  call: 'The time went before your function returned. An async function runs on its caller’s stack until its first await, and so does a promise’s executor: wrapping work in a promise moves none of it.',
  drain:
    'The time went in ticks and microtasks. Node runs those until none is left before the loop moves on, so process.nextTick or awaiting a settled promise lets no timer or I/O in.',
  later:
    'The time went in one later turn of the loop. Deferring work only moves the block: each turn must do a small piece, and queue the next piece when it is done.',
};

const number = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** "212 ms", "1.5 MB", "40". */
export function formatMeasure(value: number, unit: string): string {
  if (unit === 'bytes' && value >= 1e6) return formatMeasure(value / 1e6, 'MB');
  if (unit === 'bytes' && value >= 1e3) return formatMeasure(value / 1e3, 'kB');
  const text = value >= 1000 ? Math.round(value).toLocaleString('en') : number.format(value);
  return `${text} ${unit}`.trimEnd();
}

/** Tells a learner by how much they missed the budget, and what that means. */
export function describeOverrun(measure: Measure, value: number, report: Report): string {
  const { label, unit, budget, kind, advice } = measure;
  const blocked = kind === 'block' || (kind === 'latency' && report.block.ms > budget);
  return [
    `The ${label} came to ${formatMeasure(value, unit)}, against a budget of ${formatMeasure(budget, unit)}.`,
    blocked && LESSONS[report.block.place],
    advice,
  ]
    .filter(Boolean)
    .join(' ');
}
