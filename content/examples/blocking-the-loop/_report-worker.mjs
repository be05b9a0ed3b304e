import { parentPort } from 'node:worker_threads';

parentPort.on('message', ({ ms }) => {
  const until = Date.now() + ms;
  while (Date.now() < until); // Blocks this thread only.
  parentPort.postMessage('done');
});
