const { once } = require('node:events');
const client = require('./_slow-client.cjs')();
const row = 'x'.repeat(1024);

(async () => {
  let peak = 0;
  for (let n = 0; n < 2000; n++) {
    const room = client.write(row);
    peak = Math.max(peak, client.writableLength);
    if (!room) await once(client, 'drain');
  }
  console.log('held', peak / 1024, 'KiB at once');
  client.end();
})();
