const { Worker } = require('node:worker_threads');

const FILE = require.resolve('./invoice-worker.cjs');

const lanes = Array.from({ length: 2 }, () => ({
  worker: null,
  last: Promise.resolve(),
}));
let dealt = 0;

function render(lane, order) {
  const worker = (lane.worker ??= new Worker(FILE));
  return new Promise((resolve, reject) => {
    let failure = new Error('The worker exited');
    const onError = (error) => (failure = error);
    const onExit = () => {
      lane.worker = null;
      reject(failure);
    };
    worker.on('error', onError).on('exit', onExit);
    worker.once('message', (invoice) => {
      worker.off('error', onError).off('exit', onExit);
      resolve(invoice);
    });
    worker.postMessage(order);
  });
}

function renderInvoice(order) {
  const lane = lanes[dealt++ % lanes.length];
  const invoice = lane.last.then(() => render(lane, order));
  lane.last = invoice.catch(() => {});
  return invoice;
}

module.exports = { renderInvoice };
