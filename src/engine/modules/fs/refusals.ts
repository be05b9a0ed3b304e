import { refuse } from '../../kernel/index.ts';

/** Functions that exist, so that importing them works, and that end the run when called. */
export function refusals(owner: string, names: string): Record<string, () => never> {
  const entries = names.split(/\s+/).map((name) => {
    // Not an arrow function, so that `new` is refused as well.
    const refused = function (): never {
      return refuse(`${owner}.${name}`);
    };
    return [name, refused] as const;
  });
  return Object.fromEntries(entries);
}
