// The program's proxies are remembered, so that measuring its values never runs one of their traps.
const proxies = new WeakSet<object>();
let any = false;

/** Takes the result of `new Proxy` or of `Proxy.revocable`. */
export function noteProxy<T extends object>(made: T, revocable: boolean): T {
  any = true;
  proxies.add(revocable ? (made as { proxy: object }).proxy : made);
  return made;
}

export function isProxy(value: unknown): boolean {
  return any && proxies.has(value as object);
}

export function isMeasurable(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !isProxy(value);
}
