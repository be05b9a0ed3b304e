'use strict';

const { performance } = require('node:perf_hooks');

const { setImmediate, setInterval, setTimeout } = globalThis;
const { max } = Math;

const BEAT_MS = 1;

/** @typedef {'load' | 'call' | 'drain' | 'later'} Place */

/**
 * Watches the loop with a timer that asks to run every millisecond. The gap between two beats is
 * what any other callback would have waited, whether one long task filled it or a thousand short.
 * @param {import('./clock.cjs').Clock} clock
 * @param {() => void} onBeat
 */
function createMonitor(clock, onBeat) {
  /** @type {{ ms: number, at: number, place: Place }} */
  let block = { ms: 0, at: 0, place: 'later' };
  /** @type {number[]} how late a callback due in each measured millisecond would have been */
  const delays = [];
  const loop = { active: 0, idle: 0 };
  /** @type {Place} */
  let place = 'later';
  let spent = { load: 0, call: 0, drain: 0, later: 0 };
  let beatAt = clock.now();
  let placeAt = beatAt;
  let delayed = 0;
  let measuring = false;
  /** @type {number | null} */
  let startedAt = null;
  /** @type {number | null} */
  let endedAt = null;

  /** @param {Place} next */
  function enter(next) {
    const now = clock.now();
    spent[place] += now - placeAt;
    place = next;
    placeAt = now;
  }

  function beat() {
    enter('later');
    const late = max(0, placeAt - beatAt - BEAT_MS);
    delayed += late;
    if (measuring) {
      for (let ms = late; ms >= 0; ms--) delays.push(ms);
      if (late > block.ms) {
        const places = /** @type {Place[]} */ (Object.keys(spent));
        const worst = places.reduce((a, b) => (spent[b] > spent[a] ? b : a));
        block = { ms: late, at: beatAt - (startedAt ?? 0), place: worst };
      }
    }
    beatAt = placeAt;
    spent = { load: 0, call: 0, drain: 0, later: 0 };
  }

  // Unreferenced, so that Node still notices when the answer has nothing left to wait for.
  setInterval(() => {
    beat();
    onBeat();
  }, BEAT_MS).unref();

  const nextTurn = () => new Promise((resolve) => setTimeout(resolve, BEAT_MS));

  return {
    /**
     * @template T
     * @param {() => T} during
     * @returns {Promise<Awaited<T>>}
     */
    async measure(during) {
      await nextTurn();
      beat();
      startedAt ??= beatAt;
      measuring = true;
      const before = performance.eventLoopUtilization();
      try {
        return await during();
      } finally {
        const { active, idle } = performance.eventLoopUtilization(before);
        loop.active += active;
        loop.idle += idle;
        await nextTurn();
        beat();
        measuring = false;
        endedAt = beatAt;
      }
    },

    /**
     * Runs the answer's code, noting which part of a block is the call and which its drain.
     * @template T
     * @param {'load' | 'call'} where
     * @param {() => T} call
     * @returns {T}
     */
    attribute(where, call) {
      if (place === 'load' || place === 'call') return call();
      // The loop polls before it gets here, so the call and its first immediate are two blocks.
      if (place === 'later') setImmediate(beat);
      enter(where);
      try {
        return call();
      } finally {
        enter('drain');
      }
    },

    /** @returns {number} the time for which the loop has been held up so far */
    delayed: () => delayed + max(0, clock.now() - beatAt - BEAT_MS),
    startedAt: () => startedAt,
    endedAt: () => (measuring ? null : endedAt),
    read: () => ({ block, delays, utilization: loop.active / (loop.active + loop.idle) || 0 }),
  };
}

module.exports = { createMonitor };
