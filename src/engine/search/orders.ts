import type { Followed, Order, Orders } from '../../trace/index.ts';
import { stdoutOf } from '../../trace/index.ts';
import type { Choices } from '../time/choices.ts';
import { isStallSeed } from '../time/stalls.ts';
import { onlyChangesFigures } from './figures.ts';
import { walkSchedules } from './schedules.ts';
import type { Run, Session } from './session.ts';

/** Nobody reads more, and a list this long is slow to send. */
const MAX_ORDERS = 2000;
/** Once a run this long is seen to print a time, more stalls are not worth the wait. */
const HEAVY_STEPS = 1e7;

export interface Search {
  session: Session;
  maxSchedules: number;
  /** Undoes what a schedule did to the realm. */
  tidy: () => void;
}

function orderOf({ trace, schedule, jitterMs }: Run): Order {
  const order = {
    stdout: stdoutOf(trace),
    exitCode: trace.exitCode,
    jitterMs: Math.ceil(jitterMs - 1e-6) || 0,
    schedule,
  };
  return trace.stop ? { ...order, stop: trace.stop } : order;
}

export function allOrders({ session, maxSchedules, tidy }: Search): Orders {
  const found = new Map<string, Order>();
  const sampling = { skipped: false, disagrees: false };
  /** Outputs that no schedule of the first seed has printed. */
  const byChance = new Set<string>();
  const complete = walkSchedules({
    maxSchedules,
    following: false,
    attempt(plan) {
      const run = session.run(plan);
      tidy();
      if (run.choices.deadEnd) return run;
      const order = orderOf(run);
      const key = `${String(order.exitCode)} ${order.stop?.kind ?? ''} ${String(order.stdout.length)}\n${order.stdout.join('\n')}`;
      const known = found.get(key);
      sampling.skipped ||= run.choices.skipped;
      sampling.disagrees ||= !known && run.choices.departedDeep;
      if (plan.seed === 0) byChance.delete(key);
      else if (!known) byChance.add(key);
      if (!known && isStallSeed(plan.seed) && onlyChangesFigures(order, [...found.values()]))
        return run.work > HEAVY_STEPS ? null : run;
      if (known) known.jitterMs = Math.min(known.jitterMs, order.jitterMs);
      else if (found.size === MAX_ORDERS) return null;
      else found.set(key, order);
      return run;
    },
  });
  const sampledOut = (sampling.skipped && sampling.disagrees) || byChance.size > 0;
  return {
    complete: complete && !sampledOut && found.size < MAX_ORDERS,
    orders: [...found.values()],
  };
}

/** Abandons each schedule at its first wrong line, so even a search that cannot finish finds one. */
export function followOutput({ session, maxSchedules, tidy }: Search, stdout: string[]): Followed {
  const wanted = stdout.map((line) => line.trimEnd()).filter((line) => line !== '');
  const followed: Followed = { complete: false };
  const check = ({ stream, text }: { stream: string; text: string }, choices: Choices): void => {
    const line = stream === 'stdout' ? text.trimEnd() : '';
    if (line === '') return;
    if (line !== wanted[choices.lines]) choices.giveUp();
    choices.lines++;
  };
  let sampled = false as boolean;
  const complete = walkSchedules({
    maxSchedules,
    following: true,
    attempt(plan) {
      const run = session.run(plan, check);
      tidy();
      sampled ||= run.choices.skipped || run.choices.drewRandom || run.stalls.readings.length > 0;
      if (run.choices.deadEnd || run.choices.lines < wanted.length) return run;
      followed.order = orderOf(run);
      return null;
    },
  });
  return { ...followed, complete: complete && (!sampled || followed.order !== undefined) };
}
