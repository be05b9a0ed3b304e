import { setTimeout as sleep } from 'node:timers/promises';

async function classify(name, task) {
  const before = performance.eventLoopUtilization();
  await task();
  const { utilization } = performance.eventLoopUtilization(before);
  console.log(`${name}: ${utilization > 0.5 ? 'busy' : 'idle'}`);
}

const cell = new Int32Array(new SharedArrayBuffer(4));
const pause = (ms) => Atomics.wait(cell, 0, 0, ms);

await sleep(1);
await classify('slow query', () => sleep(300));
await classify('rate limiter', () => pause(100));
await classify('job watcher', async () => {
  const until = Date.now() + 100;
  while (Date.now() < until) await null;
});
