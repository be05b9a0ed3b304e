import type { Engine } from '../engine/api.ts';
import { stdoutOf, type Orders } from '../trace/index.ts';
import { orderSwapping } from './races.ts';
import type { RecordedRun } from './recorded-run.ts';
import { replay } from './replay.ts';
import type { Precedence, PrecedenceRequest } from './requests.ts';
import { printedAt, whyBefore, whyEitherWay } from './why-before.ts';

export const BEYOND_RECORD = 'The run is too long for its events to be recorded that far.';

/** Why one of two lines precedes the other, or that neither must. */
export function precedence(engine: Engine, request: PrecedenceRequest): Precedence {
  const { program, schedule, lines } = request;
  const orders = request.orders ?? engine.orders(program);
  const order = orders.orders.find((known) => known.schedule.join() === schedule.join());
  return precedenceIn(replay(engine, program, order ?? { schedule }), orders, lines);
}

function precedenceIn(run: RecordedRun, orders: Orders, lines: number[]): Precedence {
  const [earlier, later] = [Math.min(...lines), Math.max(...lines)];
  const swapped = orderSwapping(orders.orders, stdoutOf(run.trace), earlier, later);
  const [first, second] = [printedAt(run, earlier), printedAt(run, later)];
  const verdict = { fixed: !swapped, swappedBy: swapped?.schedule };
  if (!first || !second) return { ...verdict, why: BEYOND_RECORD };
  if (swapped) return { ...verdict, why: whyEitherWay(run, first, second) };
  const doubt = orders.complete
    ? ''
    : ' No order that was tried swaps them, but there were too many to try them all.';
  return { ...verdict, why: whyBefore(run, first, second) + doubt };
}
