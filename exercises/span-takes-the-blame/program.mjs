import { setTimeout as sleep } from 'node:timers/promises';

async function traced(name, task) {
  const start = performance.now();
  await task();
  const slow = performance.now() - start > 200;
  console.log(`${name} was ${slow ? 'slow' : 'quick'}`);
}

async function render() {
  await sleep(50);
  const until = Date.now() + 300;
  while (Date.now() < until);
}

await Promise.all([
  traced('database', () => sleep(110)),
  traced('template', render),
  traced('cache', async () => 'hit'),
]);
await traced('audit log', () => sleep(10));
