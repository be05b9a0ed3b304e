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

/** A function that exists, so that importing it works, and that ends the run when called. */
export function refused(name: string): () => never {
  // Not an arrow function, so that `new` is refused as well.
  return function () {
    return refuse(name);
  };
}

/** Refused members of `owner`, whose `names` are separated by white space. */
export function refusals(owner: string, names: string): Record<string, () => never> {
  return Object.fromEntries(names.split(/\s+/).map((name) => [name, refused(`${owner}.${name}`)]));
}

/** Abandons a run to start it again, with every trip to a file a choice and no worker run ahead. */
export const CONTENTION = new Error('Two operations or threads contend.');

/** Unwinds the run and throws `error` from the engine call that started it. */
export function abandon(error: unknown): never {
  return meter.halt(undefined, error);
}
