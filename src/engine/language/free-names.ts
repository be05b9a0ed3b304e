// The slow paths of resolving a free name. The fast one is a property read on the thread's global.
import type { AnyObject } from './primitives.ts';

function notDefined(_: object, name: string): never {
  throw new ReferenceError(`${name} is not defined`);
}

/** Throws when the name is used, and so only after an assignment's right side has run. */
const nowhere = new Proxy<AnyObject>({}, { get: notDefined, set: notDefined });

export function holder(global: AnyObject, name: string): AnyObject {
  return name in global ? global : nowhere;
}

export function read(global: AnyObject, name: string): unknown {
  return holder(global, name)[name];
}

/** Put around a `with` statement, whose body cannot be resolved ahead of time. */
export function freeScope(global: AnyObject, names: string[]): object {
  return new Proxy(
    {},
    {
      has: (_, name) => names.includes(name as string),
      get: (_, name) => (typeof name === 'string' ? read(global, name) : undefined),
      set: (_, name, value) => Reflect.set(global, name, value),
    },
  );
}

/** What an assignment to an imported name writes to. */
export const constants = new Proxy(
  {},
  {
    set(): never {
      throw new TypeError('Assignment to constant variable.');
    },
  },
);
