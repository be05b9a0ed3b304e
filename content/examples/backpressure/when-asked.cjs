const { once } = require('node:events');
const client = require('./_slow-client.cjs')();
const row = 'x'.repeat(1024);

(async () => {
  for (let n = 0; n < 2000; n++) {
    if (!client.write(row)) await once(client, 'drain');
  }
  client.end(() =>
    console.log('held', client.peak / 1024, 'KiB at once'),
  );
})();
