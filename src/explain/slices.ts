import { nextTask } from './next-task.ts';

/** A long calculation that yields wherever it can be paused. */
export type Work<Result> = Generator<undefined, Result, undefined>;

const ITEMS_BETWEEN_PAUSES = 1000;
const SLICE_MS = 10;

/** Whether a loop should offer a pause at this item. */
export const isPause = (index: number): boolean => index % ITEMS_BETWEEN_PAUSES === 0;

export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}

/** Does the work without holding the page for longer than a slice, however slow the device. */
export async function inSlices<Result>(work: Work<Result>): Promise<Result> {
  for (let until = performance.now() + SLICE_MS; ;) {
    const next = work.next();
    if (next.done) return next.value;
    if (performance.now() < until) continue;
    await nextTask();
    until = performance.now() + SLICE_MS;
  }
}
