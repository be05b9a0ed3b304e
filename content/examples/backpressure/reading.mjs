import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';

const rows = () =>
  Readable.from(Array.from({ length: 50 }, () => 'row'));
let saving = 0;
let peak = 0;

async function save() {
  peak = Math.max(peak, ++saving);
  await sleep(1);
  saving--;
}

for await (const row of rows()) await save(row);
console.log('for await:', peak, 'at once');

rows()
  .on('data', save)
  .on('end', () => console.log("on('data'):", peak, 'at once'));
