import type { Comparison, PredictAnswer, PredictVerdict } from '../src/schemas/index.ts';
import type { Order, Orders } from '../src/trace/index.ts';
import { compareLines, describeDifference } from './comparison.ts';
import { outputKey, tidyLines } from './lines.ts';
import { combineScores } from './score.ts';

interface Candidate {
  order: Order;
  comparison: Comparison;
}

/** Whether Node can print only one order; null when the search found one and was cut short. */
export function isGuaranteed({ orders, complete }: Orders): boolean | null {
  if (new Set(orders.map((order) => outputKey(order.stdout))).size > 1) return false;
  return complete ? true : null;
}

/** A crash's message goes to stderr, but a learner who ends with it has foreseen the crash. */
export function withoutCrashMessage(lines: string[]): string[] {
  return /^\s*(Uncaught )?\w*Error\b/.test(lines.at(-1) ?? '') ? lines.slice(0, -1) : lines;
}

function exactMatch(orders: Order[], lines: string[]): Candidate | undefined {
  const key = outputKey(lines);
  const order = orders.find(({ stdout }) => outputKey(stdout) === key);
  return order && { order, comparison: compareLines(lines, order.stdout) };
}

/** Between equally near orders, the one that agrees for longer wins, and then the likelier. */
function nearest(orders: Order[], lines: string[]): Candidate {
  const agreed = ({ comparison }: Candidate): number => comparison.firstDifference ?? Infinity;
  return orders
    .map((order) => ({ order, comparison: compareLines(lines, order.stdout) }))
    .reduce((best, next) => {
      const gain = next.comparison.similarity - best.comparison.similarity;
      return gain > 0 || (gain === 0 && agreed(next) > agreed(best)) ? next : best;
    });
}

/** Grades a predicted output. When `orders` is incomplete, add `withFollowed` first. */
export function gradePrediction(orders: Orders, answer: PredictAnswer): PredictVerdict {
  const lines = tidyLines(answer.lines);
  const crashes = orders.orders.filter((order) => order.exitCode !== 0);
  const { order, comparison } =
    exactMatch(orders.orders, lines) ??
    exactMatch(crashes, withoutCrashMessage(lines)) ??
    nearest(orders.orders, lines);
  const guaranteed = isGuaranteed(orders);
  const guaranteedRight =
    answer.guaranteed === undefined || guaranteed === null
      ? null
      : answer.guaranteed === guaranteed;

  const reasons: string[] = [];
  const difference = describeDifference(
    comparison,
    guaranteed === false ? 'the nearest possible order' : 'Node',
  );
  if (difference) {
    reasons.push(difference);
    if (order.stop) reasons.push(order.stop.message);
    else if (order.exitCode !== 0 && lines.length > comparison.actual.length) {
      reasons.push(`The process ends with exit code ${String(order.exitCode)}.`);
    }
  }
  if (guaranteedRight === false) {
    reasons.push(
      guaranteed
        ? 'The order is guaranteed: Node’s rules leave this program only one.'
        : 'The order is not guaranteed: timing can make Node print another.',
    );
  }
  return {
    kind: 'predict',
    passed: reasons.length === 0,
    score: combineScores(comparison.similarity, [
      guaranteedRight === null ? null : Number(guaranteedRight),
    ]),
    reasons,
    possible: difference === null,
    order,
    comparison,
    guaranteed,
    guaranteedRight,
  };
}
