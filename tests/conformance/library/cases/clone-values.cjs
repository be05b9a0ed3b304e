const source = { when: new Date(5), seen: new Set([1]), bytes: Buffer.alloc(2), job: new (class Job { id = 1; })(), holes: [1, , 3], pattern: /a/g };
source.self = source;
console.log(structuredClone(source));
const error = structuredClone(Object.assign(new RangeError('far', { cause: 1 }), { code: 'X' }));
console.log(error instanceof RangeError, error.message, error.cause, error.code);
for (const value of [{ run() {} }, Promise.resolve(), Symbol('s'), new WeakMap()]) {
  try { structuredClone(value); } catch (thrown) { console.log(thrown.name, thrown.code, thrown.message); }
}
const buffer = new ArrayBuffer(4);
console.log(structuredClone(buffer, { transfer: [buffer] }).byteLength, buffer.byteLength);
