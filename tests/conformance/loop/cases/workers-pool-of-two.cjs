const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const jobs = [10, 11, 12], results = {};
  Promise.all([0, 1].map(() => new Promise((resolve) => {
    const worker = new Worker(__filename);
    const next = () => (jobs.length ? worker.postMessage(jobs.shift()) : worker.terminate().then(resolve));
    worker.on('message', ([n, value]) => { results[n] = value; next(); });
    next();
  }))).then(() => console.log(results));
} else {
  const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));
  parentPort.on('message', (n) => parentPort.postMessage([n, fib(n)]));
}
