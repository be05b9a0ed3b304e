import { setImmediate as nextTurn } from 'node:timers/promises';

function renderRow() {
  const until = performance.now() + 1;
  while (performance.now() < until); // Stands in for 1 ms of work.
}

async function renderReport(rows, sliceMs) {
  let deadline = performance.now() + sliceMs;
  for (let row = 0; row < rows; row++) {
    renderRow();
    if (performance.now() >= deadline) {
      await nextTurn();
      deadline = performance.now() + sliceMs;
    }
  }
}

for (const sliceMs of [Infinity, 5]) {
  let beats = 0;
  const heartbeat = setInterval(() => beats++, 10);
  const started = performance.now();
  await renderReport(200, sliceMs);
  const took = Math.round(performance.now() - started);
  console.log(`slice ${sliceMs}: ${took} ms, ${beats} heartbeats`);
  clearInterval(heartbeat);
}
