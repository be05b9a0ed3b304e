const { Worker } = require('node:worker_threads');

const FILE = require.resolve('./invoice-worker.cjs');

const lanes = Array.from({ length: 3 }, () => Promise.resolve());
let dealt = 0;

function render(order) {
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

function renderInvoice(order) {
  const lane = dealt++ % lanes.length;
  const invoice = lanes[lane].then(() => render(order));
  lanes[lane] = invoice.catch(() => {});
  return invoice;
}

module.exports = { renderInvoice };
