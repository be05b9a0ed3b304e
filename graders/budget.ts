import type { Measure, Report } from '../src/schemas/index.ts';

/** What a long block means, by where its time went. */
const LESSONS: Record<Report['block']['place'], string> = {
  load: 'The time went in loading your file. Work done at the top of a module holds the thread like any other.',
  call: 'The time went before your function returned. An async function runs on its caller’s stack until its first await, and so does a promise’s executor: wrapping work in a promise moves none of it.',
  drain:
    'The time went in ticks and microtasks. Node runs those until none is left before the loop moves on, so process.nextTick or awaiting a settled promise lets no timer or I/O in.',
  later:
    'The time went in one later turn of the loop. Deferring work only moves the block: each turn must do a small piece, and queue the next piece when it is done. What cannot be cut into pieces has to leave this thread.',
};

const PORTS_DO_NOT_YIELD =
  'Posting to one MessageChannel again and again yields in a browser, but not in Node: a port delivers up to 1,000 messages in one go, including those posted meanwhile, before any timer or other I/O gets in. Yield with setImmediate.';

/** The harness cannot tell a port's callbacks from the drain before them, so the code is a clue. */
function lessonOn(place: Report['block']['place'], code: string): string {
  if (!/\bMessageChannel\b/.test(code)) return LESSONS[place];
  if (place === 'drain') {
    return `The time went in messages, ticks or microtasks that ran back to back. ${PORTS_DO_NOT_YIELD}`;
  }
  return place === 'later' ? `${LESSONS.later} ${PORTS_DO_NOT_YIELD}` : LESSONS[place];
}

/** "212 ms", "1.5 MB", "40". */
export function formatMeasure(value: number, unit: string): string {
  if (unit === 'bytes' && value >= 1e6) return formatMeasure(value / 1e6, 'MB');
  if (unit === 'bytes' && value >= 1e3) return formatMeasure(value / 1e3, 'kB');
  // A page's first use of a locale takes 20 ms, and a chapter shows its budgets as it loads.
  const text = value >= 999.5 ? Math.round(value).toLocaleString('en') : +value.toPrecision(3);
  return `${text} ${unit}`.trimEnd();
}

function overrun(label: string, value: number, budget: number, unit: string): string {
  return `The ${label} came to ${formatMeasure(value, unit)}, against a budget of ${formatMeasure(budget, unit)}.`;
}

/** By how much a run of `code` missed its budget, and what that means; null when it did not. */
export function describeOverrun(
  measure: Measure,
  { value, block }: Report,
  code: string,
): string | null {
  const { label, unit, budget, kind, advice, maxBlock = Infinity } = measure;
  const lesson = lessonOn(block.place, code);
  if (value === null) return null;
  if (value <= budget) {
    if (block.ms <= maxBlock) return null;
    return `The ${label} is fine, but the loop was held up instead. ${overrun('longest block', block.ms, maxBlock, 'ms')} ${lesson}`;
  }
  const blocked = kind === 'block' || (kind === 'latency' && block.ms > budget);
  return [overrun(label, value, budget, unit), blocked && lesson, advice].filter(Boolean).join(' ');
}
