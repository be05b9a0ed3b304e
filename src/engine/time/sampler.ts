/** Iterations in which every choice is offered, before sampling begins. */
const EVERY = 32;

/**
 * Decides where a long, uneventful stretch offers choices. It counts iterations in which only immediates run and nothing is printed. A timer or an arrival
 * could end such a stretch at any of thousands of points, so a long one is sampled: at each of its
 * first iterations and then at every power of two. If the samples disagree about the output, the
 * search reports that it is not complete.
 */
export class Sampler {
  #count = 0;
  #lines = 0;

  /** Whether this iteration follows the usual times, with no choice. */
  get skipped(): boolean {
    return this.#count > EVERY && (this.#count & (this.#count - 1)) !== 0;
  }

  /** Whether choices here stand in for skipped ones. */
  get deep(): boolean {
    return this.#count > EVERY / 2;
  }

  /** An iteration begins, with `lines` printed so far. */
  turn(lines: number): void {
    this.#count = lines === this.#lines ? this.#count + 1 : 0;
    this.#lines = lines;
  }

  /** A timer has fired, or something has arrived. */
  end(): void {
    this.#count = 0;
  }
}
