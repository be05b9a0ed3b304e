// The program's proxies are remembered, so that neither printing nor measuring a value runs a trap.
import { define } from './primitives.ts';

/** Both are null once it is revoked. */
type Parts = [target: object | null, handler: object | null];

export const proxies = new WeakMap<object, Parts>();
/** Most programs make none, and are spared the look-up. */
let anyMade = false;

function remember(proxy: object, ...parts: Parts): object {
  anyMade = true;
  proxies.set(proxy, parts);
  return proxy;
}

/** Bound, because `Proxy` is a constructor with no `prototype`. */
export const ModelProxy = function (this: unknown, target: object, handler: object): object {
  if (!(new.target as unknown)) throw new TypeError("Constructor Proxy requires 'new'");
  return remember(new Proxy(target, handler), target, handler);
}.bind(undefined);
define(ModelProxy, 'name', 'Proxy', false);
define(ModelProxy, 'revocable', (target: object, handler: object) => {
  const { proxy, revoke } = Proxy.revocable(target, handler);
  return {
    proxy: remember(proxy, target, handler),
    revoke(): void {
      remember(proxy, null, null);
      revoke();
    },
  };
});

export function isMeasurable(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !(anyMade && proxies.has(value));
}
