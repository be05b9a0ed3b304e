const { Worker } = require('node:worker_threads');

const worker = new Worker(require.resolve('./invoice-worker.cjs'));

function renderInvoice(order) {
  return new Promise((resolve, reject) => {
    worker.once('message', resolve);
    worker.once('error', reject);
    worker.postMessage(order);
  });
}

module.exports = { renderInvoice };
