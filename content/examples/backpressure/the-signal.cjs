const { Writable } = require('node:stream');

const disk = new Writable({
  objectMode: true,
  highWaterMark: 2,
  write(row, _, done) {
    console.log('  disk takes', row);
    setImmediate(done);
  },
});
disk.on('drain', () => console.log('drain'));

for (const row of ['a', 'b', 'c']) {
  console.log(`write(${row}) returns`, disk.write(row));
}
