import type { Internals } from '../../library/bundle.ts';

type Tables = Record<string, unknown>;

/** Only the signals are read at start-up. The other tables wait in the `system` script. */
export function constantsBinding(library: Internals): object {
  const all = () => library.recorded('constants') as Tables;
  const lazily = (owner: () => Tables, keys: string[]): PropertyDescriptorMap =>
    Object.fromEntries(keys.map((key) => [key, { get: () => owner()[key], enumerable: true }]));
  const ofOs = () => all().os as Tables;
  const os = Object.create(null, {
    ...lazily(ofOs, ['UV_UDP_REUSEADDR', 'dlopen', 'errno']),
    signals: { value: library.recorded('signals'), enumerable: true },
    ...lazily(ofOs, ['priority']),
  }) as object;
  return Object.defineProperties(
    { os },
    lazily(all, ['fs', 'crypto', 'zlib', 'trace', 'internal']),
  );
}
