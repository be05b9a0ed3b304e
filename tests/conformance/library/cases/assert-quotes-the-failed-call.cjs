const assert = require('node:assert');
const { ok: check } = assert;

const tests = { ok() { assert(1 > 2); }, both() { assert.ok(true); assert.ok(0); }, renamed() { check(''); } };
for (const test of Object.values(tests)) {
  try {
    test();
  } catch ({ message }) {
    console.log(message);
  }
}
