import { running } from '../../kernel/index.ts';

/**
 * Usual milliseconds for a step and the library code around it: the first time in a process, when
 * that code is still to be compiled, and afterwards.
 */
const USUAL = {
  listen: [4, 0.1],
  connect: [2.5, 0.15],
  accept: [1, 0.1],
  read: [1, 0.02],
  write: [0.6, 0.03],
  close: [0.5, 0.04],
  parse: [1.5, 0.08],
  loadFetch: [45, 0],
  fetch: [8, 0.5],
} as const;

type Step = keyof typeof USUAL;

const MS_PER_BYTE = 3e-7;
const stepsTaken = () => new Set<Step>();

export function spend(step: Step, bytes = 0): void {
  const taken = running.thread.local(stepsTaken);
  const usual = USUAL[step][taken.has(step) ? 1 : 0] + bytes * MS_PER_BYTE;
  taken.add(step);
  running.thread.clock.spend({ min: usual / 8, usual, max: usual * 2 });
}
