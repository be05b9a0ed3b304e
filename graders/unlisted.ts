// What stands between a list of orders and a sound verdict on lines that it lacks.
import type { Followed, Orders, Stop } from '../src/trace/index.ts';
import { asPrinted, lineKey, tidyLines } from './lines.ts';
import { gradePrediction, withoutCrashMessage } from './prediction.ts';

/** The outputs to `follow` before grading: none when the list is whole, or has the prediction. */
export function outputsToFollow(orders: Orders, lines: string[]): string[][] {
  if (orders.complete || gradePrediction(orders, { kind: 'predict', lines }).possible) return [];
  const typed = asPrinted(
    lines,
    orders.orders.flatMap(({ stdout }) => stdout),
  );
  const beforeCrash = withoutCrashMessage(typed);
  return beforeCrash.length < typed.length ? [typed, beforeCrash] : [typed];
}

/** The list with what following found. `decided` is false when a search gave up. */
export function withFollowed(
  orders: Orders,
  searches: Followed[],
): { orders: Orders; decided: boolean } {
  const found = searches.flatMap(({ order }) => order ?? []);
  return {
    orders: { ...orders, orders: [...orders.orders, ...found] },
    decided: searches.every(({ order, complete }) => order !== undefined || complete),
  };
}

/** The stop of a run that the runtime gave up on while it still agreed with the prediction. */
export function stopHiding({ orders }: Orders, lines: string[]): Stop | undefined {
  const predicted = tidyLines(lines).map(lineKey);
  return orders.find(
    ({ stop, stdout }) =>
      isRuntimeLimit(stop) &&
      tidyLines(stdout).every((line, index) => lineKey(line) === predicted[index]),
  )?.stop;
}

/** Such a stop says nothing of what Node would go on to print. */
export function isRuntimeLimit(
  stop: Stop | undefined,
): stop is Stop & { kind: 'refused' | 'timeout' } {
  return stop?.kind === 'refused' || stop?.kind === 'timeout';
}
