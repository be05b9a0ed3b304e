const client = require('./_slow-client.cjs')();
const row = 'x'.repeat(1024);

for (let n = 0; n < 2000; n++) client.write(row);

console.log('held', client.writableLength / 1024, 'KiB at once');
client.end();
