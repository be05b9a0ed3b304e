const { Writable } = require('node:stream');

module.exports = () =>
  new Writable({
    highWaterMark: 4096,
    write: (chunk, encoding, done) => setImmediate(done),
  });
