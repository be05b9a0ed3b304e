// A schema library would be a tenth of the first run's download, and would copy every event.
export type Guard<T> = (value: unknown) => value is T;

export const isString: Guard<string> = (value) => typeof value === 'string';
export const isNumber: Guard<number> = (value) => typeof value === 'number';
export const isBoolean: Guard<boolean> = (value) => typeof value === 'boolean';

export function isOneOf<const T>(values: readonly T[]): Guard<T> {
  return (value): value is T => values.includes(value as T);
}

export function optional<T>(guard: Guard<T>): Guard<T | undefined> {
  return (value) => value === undefined || guard(value);
}

export function nullable<T>(guard: Guard<T>): Guard<T | null> {
  return (value) => value === null || guard(value);
}

export function arrayOf<T>(guard: Guard<T>): Guard<T[]> {
  return (value): value is T[] => Array.isArray(value) && value.every((item) => guard(item));
}

export type Fields<T> = { [Key in keyof Required<T>]: Guard<T[Key]> };

export function objectOf<T>(fields: Fields<T>): Guard<T> {
  const entries = Object.entries<Guard<unknown>>(fields);
  return (value): value is T =>
    typeof value === 'object' &&
    value !== null &&
    entries.every(([key, guard]) => guard((value as Record<string, unknown>)[key]));
}

/** A union told apart by `type`. */
export function variants<T extends { type: string }>(cases: {
  [Type in T['type']]: Fields<Omit<Extract<T, { type: Type }>, 'type'>>;
}): Guard<T> {
  const entries = Object.entries<Fields<object>>(cases);
  const guards = new Map<unknown, Guard<object>>(entries.map(([key, of]) => [key, objectOf(of)]));
  return (value): value is T => guards.get((value as Partial<T> | null)?.type)?.(value) ?? false;
}

/** Makes a guard into the `parse` function of a sandbox call. */
export function parser<T>(guard: Guard<T>): (reply: unknown) => T {
  return (reply) => {
    if (guard(reply)) return reply;
    throw new Error('The sandbox sent a reply that is not valid.');
  };
}
