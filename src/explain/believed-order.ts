import type { Belief, Order, Stop } from '../trace/index.ts';

/** Whether what a belief's model printed is what its holder would predict. `real` stopped Node's run. */
export function isWhatHolderExpects(belief: Belief, order: Order, real?: Stop): boolean {
  // This model crashes only when nothing ever catches the rejection, and the belief is silent on that.
  if (belief === 'late-catch-is-enough' && order.exitCode !== 0) return false;
  // A model that ran away after printing these lines did not predict them.
  return !order.stop || order.stop.kind === real?.kind;
}
