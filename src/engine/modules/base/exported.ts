import type { Internals } from '../../library/bundle.ts';

/** Globals that are members of a module, for a bundle's `globals`. */
export function exported(id: string, names: string) {
  const member = (name: string) => (library: Internals) =>
    (library.require(id) as Record<string, unknown>)[name];
  return Object.fromEntries(names.split(/\s+/).map((name) => [name, member(name)]));
}
