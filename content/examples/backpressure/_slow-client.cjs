const { Writable } = require('node:stream');

// Takes one chunk for each turn of the loop, and notes its worst backlog.
module.exports = () => {
  const client = new Writable({
    highWaterMark: 4096,
    write(chunk, encoding, done) {
      setImmediate(() => {
        client.peak = Math.max(client.peak, client.writableLength);
        done();
      });
    },
  });
  client.peak = 0;
  return client;
};
