type Parts = [target: object | null, handler: object | null];

/** Node prints a proxy without running its traps, which takes knowing what it stands for. */
export const proxies = new WeakMap<object, Parts>();

/** The program's `Proxy`. */
export function trackedProxy(): unknown {
  const Tracked = function (this: unknown, target: object, handler: object) {
    if (!(new.target as unknown)) throw new TypeError("Constructor Proxy requires 'new'");
    const proxy = new Proxy(target, handler);
    proxies.set(proxy, [target, handler]);
    return proxy;
  }.bind(undefined);
  function revocable(target: object, handler: object) {
    const pair = Proxy.revocable(target, handler);
    proxies.set(pair.proxy, [target, handler]);
    const revoke = () => {
      proxies.set(pair.proxy, [null, null]);
      pair.revoke();
    };
    return { proxy: pair.proxy, revoke };
  }
  return Object.defineProperties(Tracked, {
    name: { value: 'Proxy' },
    revocable: { value: revocable, writable: true, configurable: true },
  });
}
