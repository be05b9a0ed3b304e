import type { Belief, NodeMajor } from '../../trace/index.ts';

/** Everything that varies between models: the differences between majors, and one wrong belief. */
export interface Rules {
  node: NodeMajor;
  belief: Belief | undefined;
  /** `readFile` and `writeFile` of a small file take one pool trip. */
  oneTripFiles: boolean;
  /** A negative or NaN delay warns, once each. */
  warnsOfOddDelays: boolean;
  /** Work that a throw left undrained runs before the first immediate, not after it. */
  drainsBeforeCheck: boolean;
  /** A store of `AsyncLocalStorage` belongs to the running timer, socket or promise. */
  storesOnResources: boolean;
}

export function rulesFor(node: NodeMajor, belief?: Belief): Rules {
  return {
    node,
    belief,
    oneTripFiles: node >= 26,
    warnsOfOddDelays: node >= 24,
    drainsBeforeCheck: node < 26,
    storesOnResources: node < 24,
  };
}
