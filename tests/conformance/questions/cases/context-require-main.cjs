console.log(require.main === module, module.parent, this === module.exports, typeof module.require, Array.isArray(module.paths));
console.log(global === globalThis, typeof navigator, typeof window, typeof structuredClone, typeof requestAnimationFrame);
console.log(require('timers').setTimeout === setTimeout, require('process') === process, require('console') === console);
console.log(require('timers').promises === require('timers/promises'), require('util').promisify(setImmediate) === require('timers/promises').setImmediate);
