import { setImmediate as nextTurn } from 'node:timers/promises';

/** How much of one turn of the loop the class API may take before timers and sockets get theirs. */
const BUDGET_MS = 5;

let deadline: number | undefined;

function hasTime(): boolean {
  if (deadline === undefined) {
    deadline = performance.now() + BUDGET_MS;
    setImmediate(() => (deadline = undefined));
  }
  return performance.now() < deadline;
}

/**
 * Waits for a turn of the loop with time left in it. A room's requests arrive in one poll phase,
 * and though each is quick, together they would block the loop like one long callback.
 */
export async function takeTurn(): Promise<void> {
  while (!hasTime()) await nextTurn();
}
