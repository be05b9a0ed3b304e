const { Worker } = require('node:worker_threads');

const FILE = require.resolve('./invoice-worker.cjs');
const SIZE = 3;

const waiting = [];
const slots = new Set();

function startWorker() {
  const slot = { worker: new Worker(FILE), job: null };
  slot.worker.on('message', (invoice) => {
    slot.job.resolve(invoice);
    slot.job = null;
    dispatch();
  });
  slot.worker.on('error', (error) => {
    slot.job?.reject(error);
    slots.delete(slot);
    dispatch();
  });
  slots.add(slot);
  return slot;
}

function dispatch() {
  while (waiting.length > 0) {
    let slot = [...slots].find(({ job }) => !job);
    if (!slot && slots.size === SIZE) return;
    slot ??= startWorker();
    slot.job = waiting.shift();
    slot.worker.postMessage(slot.job.order);
  }
}

function renderInvoice(order) {
  return new Promise((resolve, reject) => {
    waiting.push({ order, resolve, reject });
    dispatch();
  });
}

module.exports = { renderInvoice };
