const client = require('./_slow-client.cjs')();
const row = 'x'.repeat(1024);

for (let n = 0; n < 2000; n++) client.write(row);

client.end(() =>
  console.log('held', client.peak / 1024, 'KiB at once'),
);
