'use strict';

// Taken before the answer loads, so that replacing the clock changes no measurement.
const wallNow = performance.now.bind(performance);
const { max, min } = Math;

/** An idle loop still beats this often, so a longer silence without work was imposed on it. */
const IDLE_MS = 2;
const READS_PER_MARK = 64;

/** @returns {number} the milliseconds of processor time that this thread has used */
function cpuNow() {
  // Linux brings a thread's figure up to date only when asked for the whole process's.
  process.cpuUsage();
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

/**
 * @param {any} owner
 * @param {string} name
 * @param {(call: () => unknown) => unknown} around
 */
function intercept(owner, name, around) {
  owner[name] = new Proxy(owner[name], {
    apply: (target, self, args) => around(() => Reflect.apply(target, self, args)),
  });
}

/** @returns {() => number} the time spent in synchronous calls that wait, since last asked */
function watchWaits() {
  let waited = 0;
  let inside = false;
  /** @param {() => unknown} call */
  function timed(call) {
    if (inside) return call();
    const start = wallNow();
    inside = true;
    try {
      return call();
    } finally {
      inside = false;
      waited += wallNow() - start;
    }
  }
  intercept(Atomics, 'wait', timed);
  for (const owner of [require('node:fs'), require('node:child_process')]) {
    for (const name of Object.keys(owner).filter((key) => key.endsWith('Sync'))) {
      // Some, such as lchmodSync, are undefined on this platform.
      if (Reflect.get(owner, name)) intercept(owner, name, timed);
    }
  }
  require('node:module').syncBuiltinESMExports();
  return () => {
    const total = waited;
    waited = 0;
    return total;
  };
}

/**
 * A loop that spins until a deadline lasts as long however little processor it is given. The last
 * reads are left out, because code that yields once it sees the time is not at fault for a delay.
 * @returns {() => number} the time for which the clock was read over and over, since last asked
 */
function watchSpins() {
  let reads = 0;
  let first = 0;
  let mark = 0;
  let spun = 0;
  /** @param {() => unknown} call */
  function counted(call) {
    if (reads === 0) first = mark = wallNow();
    if (++reads % READS_PER_MARK === 0) {
      spun = mark - first;
      mark = wallNow();
    }
    return call();
  }
  intercept(Date, 'now', counted);
  intercept(performance, 'now', counted);
  intercept(process.hrtime, 'bigint', counted);
  return () => {
    const total = spun;
    reads = spun = 0;
    return total;
  };
}

/**
 * @typedef {object} Clock
 * @property {() => number} now milliseconds
 * @property {() => number} noise the milliseconds that `now` has left out
 */

/** @returns {Clock} a clock that stands still while other processes have the processor */
function steadyClock() {
  const waited = watchWaits();
  const spun = watchSpins();
  let wall = wallNow();
  let cpu = cpuNow();
  let noise = 0;
  return {
    now() {
      const cpuAfter = cpuNow();
      const wallAfter = wallNow();
      const passed = wallAfter - wall;
      const held = max(cpuAfter - cpu + waited(), spun());
      noise += passed - min(passed, held + IDLE_MS);
      wall = wallAfter;
      cpu = cpuAfter;
      return wall - noise;
    },
    noise: () => noise,
  };
}

let workClock = wallNow;

/**
 * @param {'plain' | 'steady'} kind
 * @returns {Clock}
 */
function createClock(kind) {
  if (kind === 'plain' || !('threadCpuUsage' in process)) return { now: wallNow, noise: () => 0 };
  workClock = cpuNow;
  return steadyClock();
}

/** @param {number} ms how long to keep the thread busy */
function work(ms) {
  const end = workClock() + ms;
  while (workClock() < end);
}

module.exports = { createClock, work };
