import { Histogram } from './histogram.ts';

const LOWEST_NS = 1000;

/**
 * `monitorEventLoopDelay`: a timer that does not hold the process, and records the whole time
 * between its beats. An idle loop therefore reads as the resolution, not as zero.
 */
export class DelayHistogram extends Histogram {
  readonly #resolution: number;
  #timer: NodeJS.Timeout | undefined;

  constructor(resolution: number) {
    super(LOWEST_NS, Number.MAX_SAFE_INTEGER, 3);
    this.#resolution = resolution;
  }

  start(): void {
    const sampleDelay = (): void => {
      this.recordDelta();
    };
    this.#timer = setInterval(sampleDelay, this.#resolution).unref();
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
