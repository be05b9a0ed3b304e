import { Worker, isMainThread, parentPort } from 'node:worker_threads';
import { once } from 'node:events';
if (isMainThread) {
  const worker = new Worker(new URL(import.meta.url));
  for (const n of [1, 2, 3]) {
    worker.postMessage(n);
    console.log(await once(worker, 'message'));
  }
  console.log('terminated', await worker.terminate(), worker.threadId);
} else {
  parentPort.on('message', (n) => parentPort.postMessage(n * n));
}
