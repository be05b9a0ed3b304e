import { setTimeout as sleep } from 'node:timers/promises';

const stop = new AbortController();
const { signal } = stop;

async function deliver() {
  for (const pause of [20, 400, 800]) {
    console.log(`refused, pausing ${pause} ms`);
    await sleep(pause, null, { signal });
  }
  console.log('delivery abandoned');
}

deliver().catch(() => console.log('delivery cancelled'));
signal.addEventListener('abort', () => console.log('socket closed'));

setTimeout(() => {
  process.nextTick(() => console.log('logs flushed'));
  stop.abort();
  console.log('shutdown requested');
}, 200);
