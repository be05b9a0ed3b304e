import { setTimeout as sleep } from 'node:timers/promises';

let free = 2;
const waiting = [];

async function withConnection(use) {
  if (free > 0) free--;
  else await new Promise((resolve) => waiting.push(resolve));
  await use();
  if (waiting.length > 0) waiting.shift()();
  else free++;
}

const order = (item) =>
  withConnection(async () => {
    await sleep(10);
    console.log(`${item} reserved`);
    await withConnection(() => console.log(`${item} audited`));
  });

process.on('exit', () => console.log(`${waiting.length} waiting`));

await order('lamp');
setTimeout(() => console.log('health check passed'), 100);
await Promise.all([order('desk'), order('chair')]);
console.log('orders complete');
