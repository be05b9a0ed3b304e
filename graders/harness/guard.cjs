'use strict';

/**
 * Remembers what measuring depends on.
 * @returns {() => string | undefined} gives the name of whichever has since been replaced
 */
function createGuard() {
  /** @type {[string, () => unknown][]} */
  const watched = [
    ['performance.now', () => Reflect.get(performance, 'now')],
    ['Date', () => Date],
    ['Date.now', () => Date.now],
    ['process.hrtime', () => process.hrtime],
    ['process.hrtime.bigint', () => Reflect.get(process.hrtime, 'bigint')],
    ['setTimeout', () => setTimeout],
    ['setInterval', () => setInterval],
    ['setImmediate', () => setImmediate],
    ['Math.max', () => Math.max],
    ['JSON.stringify', () => JSON.stringify],
    ['Object.prototype.toJSON', () => Reflect.get({}, 'toJSON')],
    ['process.stdout.write', () => Reflect.get(process.stdout, 'write')],
  ];
  const originals = watched.map(([, read]) => read());
  return () => watched.find(([, read], index) => read() !== originals[index])?.[0];
}

module.exports = { createGuard };
