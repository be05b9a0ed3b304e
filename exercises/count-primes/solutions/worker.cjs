const {
  Worker,
  isMainThread,
  parentPort,
  workerData,
} = require('node:worker_threads');

function isPrime(n) {
  for (let divisor = 2; divisor * divisor <= n; divisor++) {
    if (n % divisor === 0) return false;
  }
  return true;
}

function countPrimes(limit) {
  return new Promise((resolve, reject) => {
    const worker = new Worker(__filename, { workerData: limit });
    worker.once('message', resolve);
    worker.once('error', reject);
  });
}

if (!isMainThread) {
  let count = 0;
  for (let n = 2; n < workerData; n++) {
    if (isPrime(n)) count++;
  }
  parentPort.postMessage(count);
}

module.exports = { countPrimes };
