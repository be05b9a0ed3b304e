const { once } = require('node:events');
const { readFileSync } = require('node:fs');
const threads = require('node:worker_threads');

if (!threads.isMainThread) {
  const text = readFileSync(threads.workerData, 'utf8');
  threads.parentPort.postMessage(JSON.parse(text));
}

async function totalsByCity(file) {
  const worker = new threads.Worker(__filename, { workerData: file });
  const [sales] = await once(worker, 'message');
  const totals = {};
  for (const { city, cents } of sales) {
    totals[city] = (totals[city] ?? 0) + cents;
  }
  return totals;
}

module.exports = { totalsByCity };
