const { monitorEventLoopDelay } = require('perf_hooks');
const { setTimeout: sleep } = require('timers/promises');

function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

(async () => {
  const delay = monitorEventLoopDelay({ resolution: 20 });
  console.log(delay.enable(), delay.enable());
  block(200);
  await sleep(150);
  console.log('a block before the first sample is missed', delay.max < 150e6);
  console.log('an idle loop reads as the resolution', delay.percentile(90) > 15e6);
  block(200);
  await sleep(60);
  console.log('a later block is seen', delay.max > 190e6);
})();
