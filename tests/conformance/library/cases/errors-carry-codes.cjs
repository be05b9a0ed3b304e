const attempts = [
  () => Buffer.alloc('x'),
  () => Buffer.from('a', 'klingon'),
  () => Buffer.alloc(2).readUInt32BE(0),
  () => new (require('events'))().on('x', 1),
  () => require('path').join(1),
  () => new URL('nowhere'),
  () => require('util').promisify(5),
  () => new (require('stream').Writable)().write(null),
  () => atob('*'),
  () => structuredClone(),
];
for (const attempt of attempts) {
  try { attempt(); } catch (error) { console.log(error.code, '|', String(error), '|', error.stack.split('\n')[0], error instanceof Error); }
}
