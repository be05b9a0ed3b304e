'use strict';

const { floor, imul } = Math;

/**
 * Inputs that an answer has not seen, alike on every runtime.
 * @param {number} seed
 */
function createRandom(seed) {
  let state = seed;

  /** @returns {number} from 0 up to 1: a counter, scrambled */
  function random() {
    state = (state + 0x9e3779b9) | 0;
    let bits = imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  /**
   * @param {number} low
   * @param {number} high
   * @returns {number} a whole number, either end included
   */
  const int = (low, high) => low + floor(random() * (high - low + 1));

  /**
   * @template T
   * @param {ArrayLike<T>} items
   */
  const pick = (items) => /** @type {T} */ (items[int(0, items.length - 1)]);

  /** @returns {string} lower-case letters */
  function word(length = 8) {
    let text = '';
    while (text.length < length) text += pick('abcdefghijklmnopqrstuvwxyz');
    return text;
  }

  return { random, int, pick, word };
}

module.exports = { createRandom };
