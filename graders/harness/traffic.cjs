'use strict';

const { setTimeout } = globalThis;
const { ceil, max } = Math;

const POOL_PROBE_MS = 10;
const QUIET_MS = 150;
/** Ends the traffic when what it waits for never settles. */
const MAX_ROUNDS = 10;

/**
 * The other work that arrives while an answer runs, and how long it had to wait.
 * @param {import('./clock.cjs').Clock} clock
 * @param {ReturnType<import('./monitor.cjs').createMonitor>} monitor
 * @param {(label: string, call: () => unknown) => Promise<unknown>} call
 * @param {(message: string) => void} fail
 */
function createTraffic(clock, monitor, call, fail) {
  /** @type {{ label: string, at: number, ms: number }[]} */
  const requests = [];
  /** @type {number[]} */
  const poolWaits = [];

  /**
   * Keeps to the harness's clock, which may run behind Node's.
   * @param {number} due
   * @param {() => void} callback
   * @param {number} delay
   */
  function at(due, callback, delay) {
    setTimeout(() => {
      const left = due - clock.now();
      if (left > 1) at(due, callback, ceil(left));
      else callback();
    }, delay);
  }

  /**
   * @param {number} ms
   * @returns {Promise<void>}
   */
  const sleep = (ms) =>
    new Promise((resolve) => {
      at(clock.now() + ms, resolve, ms);
    });

  /**
   * Lasts as long as an answer keeps adding to `level`, with no pause of over `QUIET_MS`.
   * @param {() => number} level
   */
  async function stall(level) {
    let before;
    do {
      before = level();
      await sleep(QUIET_MS);
    } while (level() > before);
  }

  /**
   * Its latency runs from when it was due, so time spent behind a block counts.
   * @param {string} label
   * @param {number} after
   * @param {() => unknown} [handler]
   * @returns {Promise<unknown>}
   */
  function request(label, after, handler = () => undefined) {
    const due = clock.now() + after;
    async function serve() {
      const result = await call(label, handler);
      requests.push({ label, at: due - (monitor.startedAt() ?? 0), ms: max(0, clock.now() - due) });
      return result;
    }
    return new Promise((resolve) => {
      const arrive = () => {
        resolve(serve());
      };
      at(due, arrive, after);
    });
  }

  /**
   * Requests arrive on schedule whether or not earlier ones have been answered, as real ones do.
   * @param {string} label
   * @param {{ count: number, every: number, after?: number, until?: Promise<unknown> }} schedule
   * @param {(index: number) => unknown} [handler]
   */
  async function traffic(label, { count, every, after = every, until }, handler) {
    const round = () =>
      Promise.all(
        Array.from({ length: count }, (_, index) =>
          request(label, after + index * every, () => handler?.(index)),
        ),
      );
    let settled = !until;
    const stop = () => (settled = true);
    until?.then(stop, stop);
    const results = await round();
    for (let rounds = 1; !settled && rounds < MAX_ROUNDS; rounds++) await round();
    if (!settled) {
      fail(
        `The work had not finished after ${String(MAX_ROUNDS * count)} requests had come and gone.`,
      );
    }
    return results;
  }

  /** @returns {Promise<void>} once a trivial pool job is back. Blocks are not the pool's fault. */
  function probePool() {
    const start = clock.now() - monitor.delayed();
    return new Promise((resolve) => {
      require('node:fs').stat(__filename, () => {
        poolWaits.push(max(0, clock.now() - monitor.delayed() - start));
        resolve();
      });
    });
  }

  /** @returns {() => Promise<unknown>} stops probing, and waits for the probes still out */
  function watchPool() {
    const probes = [probePool()];
    const timer = setInterval(() => probes.push(probePool()), POOL_PROBE_MS).unref();
    return () => {
      clearInterval(timer);
      return Promise.all(probes);
    };
  }

  return { sleep, stall, request, traffic, watchPool, read: () => ({ requests, poolWaits }) };
}

module.exports = { createTraffic };
