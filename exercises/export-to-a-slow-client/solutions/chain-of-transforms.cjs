const { Readable, Transform } = require('node:stream');
const { pipeline } = require('node:stream/promises');

function exportRows(rows, client) {
  const toJson = new Transform({
    objectMode: true,
    transform: (row, _, done) => done(null, JSON.stringify(row)),
  });
  const toLines = new Transform({
    transform: (json, _, done) => done(null, `${json}\n`),
  });
  return pipeline(Readable.from(rows), toJson, toLines, client);
}

module.exports = { exportRows };
