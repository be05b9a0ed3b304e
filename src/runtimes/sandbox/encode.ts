// Replies are written while a program's changes to the built-ins may still stand, so these are held
// from the start, and the loop below uses neither iterators nor array methods.
const { stringify } = JSON;
const { isArray } = Array;
const { keys, setPrototypeOf } = Object;

/** A copy that inherits nothing. */
function bare(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const copy = setPrototypeOf(isArray(value) ? [] : {}, null) as Record<string, unknown>;
  const names = keys(value);
  for (let index = 0, name; (name = names[index]) !== undefined; index++) {
    copy[name] = bare((value as Record<string, unknown>)[name]);
  }
  return copy;
}

/** JSON, whatever `toJSON` a program has given every array or object. */
export function encode(data: unknown): string {
  return stringify('toJSON' in [] ? bare(data) : data);
}
