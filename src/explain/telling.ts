import { outputKey } from '../../graders/lines.ts';
import type { Engine } from '../engine/api.ts';
import { NODE_MAJORS, type Orders, type Program } from '../trace/index.ts';
import { isWhatHolderExpects } from './believed-order.ts';
import type { Telling, TellingRequest } from './requests.ts';

/** More orders than this make a race a lottery rather than a question. */
const MOST_ORDERS = 4;
const MOST_SCHEDULES = 300;

/** The first candidate that a wrong belief gets wrong, and that every Node major treats alike. */
export function telling(engine: Engine, request: TellingRequest): Telling | null {
  for (const [index, program] of request.candidates.entries()) {
    const orders = search(engine, program);
    const found = orders.orders.length;
    if (!orders.complete || orders.orders.some((order) => order.stop)) continue;
    if (request.race ? found === 1 || found > MOST_ORDERS : found > 1) continue;

    const right = outputsOf(orders);
    const wrongAnswers = request.beliefs.flatMap((belief) => {
      const believed = engine.orders(program, { belief, maxSchedules: 1 }).orders[0];
      if (!believed || !isWhatHolderExpects(belief, believed)) return [];
      if (right.includes(outputKey(believed.stdout))) return [];
      return { belief, stdout: believed.stdout };
    });
    if (wrongAnswers.length === 0 && request.beliefs.length > 0) continue;

    const alike = NODE_MAJORS.every((node) => {
      const other = node === program.node ? orders : search(engine, { ...program, node });
      return other.complete && outputsOf(other).join('\0') === right.join('\0');
    });
    if (alike) return { index, orders, wrongAnswers };
  }
  return null;
}

function search(engine: Engine, program: Program): Orders {
  return engine.orders(program, { maxSchedules: MOST_SCHEDULES });
}

function outputsOf({ orders }: Orders): string[] {
  return orders.map((order) => outputKey(order.stdout)).sort();
}
