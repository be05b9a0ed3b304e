import { stat } from 'node:fs';
import { setImmediate as turn } from 'node:timers/promises';

const pages = [
  ['apples', 'pears'],
  ['leeks', 'onions'],
  ['rye', 'oats'],
];

const price = async (item) => console.log(`${item} priced`);

stat(import.meta.filename, () => console.log('rates reloaded'));

for (const page of pages) {
  for (const item of page) await price(item);
  await turn();
}
