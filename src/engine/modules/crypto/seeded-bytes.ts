import { meter, running } from '../../kernel/index.ts';

/** Fills `bytes` from the run's seed, so that runs repeat. They are of no use as secrets. */
export function fillSeeded(bytes: Uint8Array): void {
  const { world } = running.thread;
  // Too many are stopped as the memory that they would touch.
  meter.admit(bytes.length);
  let word = 0;
  for (let index = 0; index < bytes.length; index++) {
    word = index % 4 === 0 ? world.random() * 2 ** 32 : word >>> 8;
    bytes[index] = word;
  }
}
