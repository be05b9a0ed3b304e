import { stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

let free = 4;
const waiting = [];

export async function withConnection(use) {
  if (free > 0) free--;
  else await new Promise((resolve) => waiting.push(resolve));
  await use();
  if (waiting.length > 0) waiting.shift()();
  else free++;
}

// Times one request, which is due 5 ms after the trouble starts.
export async function observe(name, trouble) {
  const times = [performance.now() + 5];
  const request = sleep(5).then(async () => {
    times.push(performance.now());
    await stat('.');
    times.push(performance.now());
    await withConnection(() => sleep(2));
    times.push(performance.now());
  });
  await Promise.all([request, trouble()]);
  const [loop, pool, db] = [1, 2, 3].map((step) =>
    Math.max(0, times[step] - times[step - 1]).toFixed(0),
  );
  console.log(`${name}: loop ${loop} ms, pool ${pool} ms, db ${db} ms`);
}
