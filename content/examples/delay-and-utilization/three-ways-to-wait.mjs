import { setTimeout as sleep } from 'node:timers/promises';
import { work } from './_work.mjs';

async function measure(label, task) {
  await sleep(1);
  const loopBefore = performance.eventLoopUtilization();
  const cpuBefore = process.cpuUsage();
  await task();
  const { active, idle } = performance.eventLoopUtilization(loopBefore);
  const { user, system } = process.cpuUsage(cpuBefore);
  const share = (ms) => ((100 * ms) / (active + idle)).toFixed(0);
  const cpu = (user + system) / 1000;
  console.log(`${label}: loop ${share(active)}%, CPU ${share(cpu)}%`);
}

const cell = new Int32Array(new SharedArrayBuffer(4));

await measure('awaiting a timer', () => sleep(200));
await measure('computing', () => work(200));
await measure('Atomics.wait', () => Atomics.wait(cell, 0, 0, 200));
