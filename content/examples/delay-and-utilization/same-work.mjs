import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { work } from './_work.mjs';

async function serve(jobs, each) {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  await sleep(5);
  const before = performance.eventLoopUtilization();
  for (let n = 0; n < jobs; n++) {
    work(each);
    await sleep(each);
  }
  const { utilization } = performance.eventLoopUtilization(before);
  delay.disable();
  const busy = (utilization * 100).toFixed(0);
  const worst = (delay.max / 1e6).toFixed(0);
  console.log(`${jobs} × ${each} ms: ${busy}% busy, delay ${worst} ms`);
}

await serve(40, 5);
await serve(1, 200);
