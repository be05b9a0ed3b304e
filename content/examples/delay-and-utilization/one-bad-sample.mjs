import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { work } from './_work.mjs';

const delay = monitorEventLoopDelay();
const ms = (nanoseconds) => (nanoseconds / 1e6).toFixed(0);

function report(label) {
  const [p50, p99] = [50, 99].map((p) => ms(delay.percentile(p)));
  console.log(`${label}: p50 ${p50}, p99 ${p99}, max ${ms(delay.max)}`);
}

delay.enable();
await sleep(1600);
report('idle');

work(400);
await sleep(20);
report('after a block');
