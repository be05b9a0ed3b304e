import type { NodeThread } from './node-thread.ts';

/** A worker thread, as its parent's loop sees it. */
export interface Child {
  /** When it would next run something, on the usual clock. Infinity while it waits for a message. */
  readonly usualWake: number;
  /** It has work that no later act of its parent is expected to change. */
  readonly eager: boolean;
  /** It is waiting for a timer or for I/O. */
  readonly sleeps: boolean;
  /** Its script has yet to run. */
  readonly booting: boolean;
  /** Runs one iteration of its loop. */
  turn(): void;
}

/** Workers that are started together may reach their scripts in any order. */
function firstToBoot({ children, clock, world }: NodeThread, usual: Child): Child {
  const options = children
    .map((child) => ({ child, cost: child.usualWake - usual.usualWake }))
    .filter(
      ({ child, cost }) =>
        child === usual || (child.booting && cost > 0 && cost <= clock.moments.room),
    );
  return world.choices.pick(options).child;
}

/**
 * Runs `thread`'s workers until all that they could send before its next poll returns is known.
 * Threads take turns in the order of their usual times; where two are close, either may go first.
 */
export function advanceWorkers(thread: NodeThread, until?: () => number): void {
  const { children, loop, clock, world } = thread;
  const held = new Set<Child>();
  for (;;) {
    let next: Child | undefined;
    for (const child of children) {
      if (held.has(child) || next?.eager) continue;
      if (child.eager || child.usualWake < (next?.usualWake ?? Infinity)) next = child;
    }
    if (!next) return;
    if (!next.eager) {
      const sleeping = until !== undefined || loop.maySleep;
      const horizon =
        until?.() ?? (sleeping ? Math.max(clock.now, loop.poll.usualWake) : clock.now);
      const lead = horizon - next.usualWake;
      const close = sleeping && !until && Math.abs(lead) <= clock.moments.room && next.sleeps;
      if (!(close ? world.choices.decide(lead >= 0, Math.abs(lead)) : lead >= 0)) {
        held.add(next);
        continue;
      }
    }
    (next.booting && !next.eager ? firstToBoot(thread, next) : next).turn();
  }
}
