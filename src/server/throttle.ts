/** Enough keys for any real use; past it the oldest are forgotten, so memory stays bounded. */
const MAX_KEYS = 50_000;

export function remember<Value>(map: Map<string, Value>, key: string, value: Value): void {
  map.delete(key);
  map.set(key, value);
  if (map.size > MAX_KEYS) map.delete(map.keys().next().value ?? '');
}

/** A token bucket for each key. */
export class Throttle {
  readonly #buckets = new Map<string, { spent: number; at: number }>();
  readonly #burst: number;
  readonly #refillMs: number;

  constructor(burst: number, refillMs: number) {
    this.#burst = burst;
    this.#refillMs = refillMs;
  }

  /** Seconds until `key` may spend again; 0 when it may now. */
  wait(key: string): number {
    return Math.max(0, Math.ceil(((this.#spent(key) + 1 - this.#burst) * this.#refillMs) / 1000));
  }

  spend(key: string): void {
    remember(this.#buckets, key, { spent: this.#spent(key) + 1, at: performance.now() });
  }

  #spent(key: string): number {
    const { spent = 0, at = 0 } = this.#buckets.get(key) ?? {};
    return Math.max(0, spent - (performance.now() - at) / this.#refillMs);
  }
}
