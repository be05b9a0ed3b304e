const { Worker, isMainThread, workerData } = require('node:worker_threads');
if (isMainThread) {
  const shared = new Int32Array(new SharedArrayBuffer(4)), copied = [0];
  new Worker(__filename, { workerData: { shared, copied } }).on('exit', () => console.log(shared[0], copied[0]));
  setImmediate(() => console.log('before it starts', shared[0]));
} else {
  Atomics.add(workerData.shared, 0, 5);
  workerData.copied[0] = 5;
}
