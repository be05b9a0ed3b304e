const original = Promise.prototype.then;
let calls = 0;
Promise.prototype.then = function (...args) { calls++; return original.apply(this, args); };
(async () => {
  await Promise.resolve(); console.log('await', calls);
  await Promise.all([1, 2]); console.log('all', calls);
  await (async () => Promise.resolve())(); console.log('return', calls);
  await Promise.resolve().finally(() => {}); console.log('finally', calls);
  await require('timers/promises').setTimeout(1); console.log('sleep', calls);
})();
