const assert = require('node:assert/strict');
const attempts = [
  () => assert.equal(1, 2),
  () => assert.deepEqual({ a: [1, 2], m: new Map([[1, 2]]) }, { a: [1, 3], m: new Map([[1, 2]]) }),
  () => assert.ok([].length > 0),
  () => assert.throws(() => {}, TypeError),
  () => assert.match('abc', /z/),
];
for (const attempt of attempts) {
  try { attempt(); } catch (error) { console.log(error.code, error.message); }
}
assert.deepEqual([new Date(1), new Set([{}]), Buffer.from('a')], [new Date(1), new Set([{}]), Buffer.from('a')]);
assert.rejects(Promise.reject(new Error('no')), /no/).then(() => console.log('rejected as expected'));
Promise.resolve().then(() => console.log(1)).then(() => console.log(2)).then(() => console.log(3)).then(() => console.log(4));
