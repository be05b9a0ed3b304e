const crypto = require('crypto');

console.log(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/.test(globalThis.crypto.randomUUID()));
console.log(new Set(Array.from({ length: 500 }, () => crypto.randomBytes(8).toString('hex'))).size);
console.log(crypto.randomFillSync(Buffer.alloc(8), 4).subarray(0, 4), crypto.getRandomValues(new Uint32Array(4)).some(Boolean));
crypto.randomBytes(0, () => console.log('nothing to fill'));
crypto.randomInt(10, (error, value) => {
  console.log('first integer', error, value < 10);
  crypto.randomInt(3, 4, (_, next) => console.log('second integer', next));
  Promise.resolve().then(() => console.log('microtask'));
  setImmediate(() => crypto.randomBytes(4, (failure, bytes) => console.log(failure, bytes.length)));
});
process.nextTick(() => console.log('tick'));
