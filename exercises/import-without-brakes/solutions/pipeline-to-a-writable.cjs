const { Writable } = require('node:stream');
const { pipeline } = require('node:stream/promises');

async function importRows(rows, save) {
  let count = 0;
  const database = new Writable({
    objectMode: true,
    highWaterMark: 4,
    write(row, _, done) {
      count++;
      save(row).then(() => done(), done);
    },
  });
  await pipeline(rows, database);
  return count;
}

module.exports = { importRows };
