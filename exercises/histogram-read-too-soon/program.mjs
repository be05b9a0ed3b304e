import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';

const delay = monitorEventLoopDelay({ resolution: 100 });
function check(who) {
  const stalled = delay.max / 1e6 > 250;
  console.log(`${who}: ${stalled ? 'stall seen' : 'all clear'}`);
}

delay.enable();
await sleep(150);

setTimeout(() => check('dashboard'), 400);
setTimeout(() => {
  delay.reset();
  check('pager');
}, 460);

const until = Date.now() + 300;
while (Date.now() < until);

process.nextTick(() => check('middleware'));
await null;
check('handler');
