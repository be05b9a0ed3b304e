const { Worker } = require('node:worker_threads');

const FILE = require.resolve('./invoice-worker.cjs');

function renderInvoice(order) {
  return new Promise((resolve, reject) => {
    const worker = new Worker(FILE);
    worker.once('message', (invoice) => {
      resolve(invoice);
      worker.terminate();
    });
    worker.once('error', reject);
    worker.once('exit', () => reject(new Error('The worker exited')));
    worker.postMessage(order);
  });
}

module.exports = { renderInvoice };
