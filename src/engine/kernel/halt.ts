import type { Stop } from '../../trace/index.ts';
import { meter } from './meter.ts';

/** Ends the run, keeping its output. The learner's current line is added when `stop` has none. */
export function halt(stop: Stop): never {
  return meter.halt(stop);
}

/** Ends the run at an API that is not modelled, since a guess could mark a right answer wrong. */
export function refuse(name: string): never {
  return halt({
    kind: 'refused',
    message: `The built-in runtime does not model ${name}. Run this program on WebContainer or on local Node.`,
  });
}

/** Unwinds the run and throws `error` from the engine call that started it. */
export function abandon(error: unknown): never {
  return meter.halt(undefined, error);
}
