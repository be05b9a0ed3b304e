'use strict';

const { createRandom } = require('./random.cjs');
const { mismatch } = require('./results.cjs');
const { createTraffic } = require('./traffic.cjs');

const { setImmediate } = globalThis;
const { max } = Math;

/** Thrown when the harness cannot go on, with a message for the learner. */
class MissingExport extends Error {}

/**
 * Builds the `h` that an exercise's harness is given, and keeps what the harness finds with it.
 * @param {import('./run.cjs').Settings} settings
 * @param {import('./clock.cjs').Clock} clock
 * @param {ReturnType<import('./monitor.cjs').createMonitor>} monitor
 * @param {() => unknown} loadAnswer
 * @param {(line: string) => void} print
 */
function createTools(settings, clock, monitor, loadAnswer, print) {
  const found = {
    /** @type {string[]} */
    wrong: [],
    /** @type {string[]} */
    milestones: [],
    /** @type {Set<{ label: string }>} */
    waiting: new Set(),
    /** @type {number | null} */
    recorded: null,
    measured: false,
  };

  /**
   * @param {string} label names it if it never settles
   * @param {() => unknown} run
   * @param {'load' | 'call'} place
   */
  async function watch(label, run, place) {
    const entry = { label };
    found.waiting.add(entry);
    try {
      return await monitor.attribute(place, run);
    } finally {
      found.waiting.delete(entry);
    }
  }

  /** @type {(label: string, run: () => unknown) => Promise<unknown>} */
  const call = (label, run) => watch(label, run, 'call');
  const { watchPool, read, ...arrivals } = createTraffic(clock, monitor, call, (message) =>
    expect(false, message),
  );

  /** @type {(holds: unknown, message: string) => boolean} */
  function expect(holds, message) {
    if (!holds) found.wrong.push(message);
    return Boolean(holds);
  }

  /** @param {number} value */
  function record(value) {
    found.recorded = max(found.recorded ?? value, value);
  }

  const h = {
    ...createRandom(settings.seed),
    now: clock.now,
    ...arrivals,
    turn: () => new Promise((resolve) => setImmediate(resolve)),
    call,
    expect,
    record,

    /** @param {string[]} names the functions that the answer must export */
    async load(...names) {
      const exported = Object(await watch(`loading ${settings.file}`, loadAnswer, 'load'));
      const missing = names.find((name) => typeof exported[name] !== 'function');
      if (missing === undefined) return exported;
      throw new MissingExport(
        `Your file must export a function named ${missing}, as the starter does.`,
      );
    },

    /** @param {() => unknown} during */
    async measure(during) {
      const stopWatching = settings.watchPool ? watchPool() : undefined;
      const result = await monitor.measure(during);
      await stopWatching?.();
      found.measured = true;
      return result;
    },

    /** @param {string} text printed the first time only */
    milestone(text) {
      if (found.milestones.includes(text)) return;
      found.milestones.push(text);
      print(text);
    },

    /** @type {(actual: unknown, expected: unknown, what: string, advice?: string) => boolean} */
    equal(actual, expected, what, advice) {
      const how = mismatch(actual, expected);
      return expect(how === undefined, `${what} ${how ?? ''}.${advice ? ` ${advice}` : ''}`);
    },

    /** A level, such as requests in flight, whose peak is recorded. */
    gauge() {
      let level = 0;
      record(level);
      return {
        /** @param {number} amount */
        add(amount) {
          record((level += amount));
        },
        /** @param {unknown} promise counted until it settles */
        async track(promise) {
          record(++level);
          try {
            return await promise;
          } finally {
            level--;
          }
        },
      };
    },
  };

  return { h, found, readTraffic: read };
}

module.exports = { MissingExport, createTools };
