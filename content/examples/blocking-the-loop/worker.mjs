import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

const file = new URL('./_report-worker.mjs', import.meta.url);
const worker = new Worker(file);

async function run(label, job) {
  let beats = 0;
  const heartbeat = setInterval(() => beats++, 10);
  const started = performance.now();
  worker.postMessage(job);
  await once(worker, 'message');
  const took = Math.round(performance.now() - started);
  console.log(`${label}: ${took} ms, ${beats} heartbeats`);
  clearInterval(heartbeat);
}

await run('empty job, new worker', { ms: 0 });
await run('empty job, same worker', { ms: 0 });
await run('report, same worker', { ms: 200 });
await worker.terminate();
