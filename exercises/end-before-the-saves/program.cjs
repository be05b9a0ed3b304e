const { Readable } = require('node:stream');
const { setTimeout: sleep } = require('node:timers/promises');

let saved = 0;

Readable.from(['invoice', 'receipt'])
  .on('data', async (row) => {
    console.log(row, 'read');
    await sleep(10);
    saved++;
    console.log(row, 'saved');
  })
  .on('end', () => console.log('import finished, saved', saved));

console.log('import started');
