import { setTimeout as sleep } from 'node:timers/promises';

// The service stalls once, for 300 ms.
function handle(n) {
  const until = performance.now() + (n === 10 ? 300 : 0);
  while (performance.now() < until);
}

async function loadTest(name, sentAt) {
  const start = performance.now();
  let slow = 0;
  for (let n = 0; n < 60; n++) {
    const due = start + n * 10;
    if (due > performance.now()) await sleep(due - performance.now());
    const sent = sentAt(due);
    handle(n);
    if (performance.now() - sent > 100) slow++;
  }
  console.log(`${name}: ${slow} of 60 took over 100 ms`);
}

await loadTest('timed from sending', () => performance.now());
await loadTest('timed from when due', (due) => due);
