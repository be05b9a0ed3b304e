import { running } from '../../kernel/index.ts';

const NO_MINIMUM = 2n ** 63n - 1n;

/**
 * An HDR histogram, as Node's is: values that agree to `figures` significant figures share a
 * bucket, and results are the edges of buckets.
 */
export class Histogram {
  /** Counts, by each bucket's lowest value. */
  readonly #buckets = new Map<number, number>();
  readonly #unitBits: number;
  readonly #precisionBits: number;
  readonly #highest: number;
  #count = 0;
  #exceeds = 0;
  #previous: number | undefined;

  constructor(lowest: number | bigint, highest: number | bigint, figures: number) {
    this.#unitBits = Math.floor(Math.log2(Number(lowest)));
    this.#precisionBits = Math.ceil(Math.log2(2 * 10 ** figures)) - 1;
    this.#highest = Number(highest);
  }

  record(given: number | bigint, times = 1): void {
    const value = Number(given);
    if (value > this.#highest) {
      this.#exceeds += times;
      return;
    }
    const lowest = value - (value % this.#width(value));
    this.#buckets.set(lowest, (this.#buckets.get(lowest) ?? 0) + times);
    this.#count += times;
  }

  recordDelta(): void {
    const now = Math.round(running.thread.clock.now * 1e6);
    if (this.#previous !== undefined) this.record(now - this.#previous);
    this.#previous = now;
  }

  add(other: Histogram): void {
    for (const [value, times] of [...other.#buckets]) this.record(value, times);
    this.#exceeds += other.#exceeds;
  }

  reset(): void {
    this.#buckets.clear();
    this.#count = this.#exceeds = 0;
    this.#previous = undefined;
  }

  count(): number {
    return this.#count;
  }

  exceeds(): number {
    return this.#exceeds;
  }

  min(): number {
    return this.#sorted()[0]?.[0] ?? Number(NO_MINIMUM);
  }

  max(): number {
    return this.#count === 0 ? 0 : this.percentile(100);
  }

  mean(): number {
    return this.#average((value) => value);
  }

  stddev(): number {
    const mean = this.mean();
    return Math.sqrt(this.#average((value) => (value - mean) ** 2));
  }

  percentile(percent: number): number {
    let wanted = Math.max(1, Math.floor((percent / 100) * this.#count + 0.5));
    const [lowest = 0] = this.#sorted().find(([, times]) => (wanted -= times) <= 0) ?? [];
    return lowest + this.#width(lowest) - 1;
  }

  /** Each step halves the distance to 100: 0, 50, 75, 87.5. */
  percentiles(into: Map<number, unknown>, convert: (value: number) => unknown = Number): void {
    let percent = 0;
    let seen = 0;
    let last = 0;
    for (const [value, times] of this.#sorted()) {
      last = value;
      seen += times;
      while (percent <= (100 * seen) / this.#count) {
        into.set(percent, convert(value));
        percent += (100 - percent) / 2;
        if (seen === this.#count) break;
      }
    }
    into.set(100, convert(last));
  }

  countBigInt(): bigint {
    return BigInt(this.#count);
  }

  exceedsBigInt(): bigint {
    return BigInt(this.#exceeds);
  }

  minBigInt(): bigint {
    return this.#count === 0 ? NO_MINIMUM : BigInt(this.min());
  }

  maxBigInt(): bigint {
    return BigInt(this.max());
  }

  percentileBigInt(percent: number): bigint {
    return BigInt(this.percentile(percent));
  }

  percentilesBigInt(into: Map<number, unknown>): void {
    this.percentiles(into, BigInt);
  }

  #width(value: number): number {
    return 2 ** Math.max(this.#unitBits, Math.floor(Math.log2(value)) - this.#precisionBits);
  }

  #sorted(): [value: number, times: number][] {
    return [...this.#buckets].sort(([first], [second]) => first - second);
  }

  #average(of: (middle: number) => number): number {
    let total = 0;
    for (const [value, times] of this.#sorted())
      total += of(value + Math.floor(this.#width(value) / 2)) * times;
    return total / this.#count;
  }
}
