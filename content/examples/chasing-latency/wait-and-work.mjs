import { setTimeout as sleep } from 'node:timers/promises';

// One connection, so each query waits for the one before it.
let last = Promise.resolve();

function query(name) {
  const asked = performance.now();
  last = last.then(async () => {
    const started = performance.now();
    await sleep(50);
    const queued = (started - asked).toFixed(0);
    const ran = (performance.now() - started).toFixed(0);
    console.log(`${name}: queued ${queued} ms, ran ${ran} ms`);
  });
}

['basket', 'stock', 'prices', 'offers'].forEach(query);
