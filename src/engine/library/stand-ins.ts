import { refuse } from '../kernel/index.ts';

// Node's files take many things at load that they use rarely or never. These stand in for them.

const namespace = (member: (key: string) => unknown): object =>
  new Proxy({}, { get: (_, key) => (typeof key === 'string' ? member(key) : undefined) });

/** Every member is a function that refuses when it is called or constructed. */
export function unmodelled(owner: string): object {
  return namespace(
    (key) =>
      function () {
        refuse(`${key}, of Node's ${owner}`);
      },
  );
}

/** Loads a module at the first look at one of its members. */
export function deferredModule(load: () => unknown): object {
  return namespace((key) => (load() as Record<string, unknown>)[key]);
}
