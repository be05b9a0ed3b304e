const { parentPort, threadId } = require('node:worker_threads');
const { work } = require('./tickwise.cjs');

parentPort.on('message', ({ customer, amounts }) => {
  if (!customer) throw new Error('The order has no customer');
  // The layout library gives up like this on an empty table.
  if (amounts.length === 0) process.exit(1);

  work(amounts.length);
  const total = amounts.reduce((sum, amount) => sum + amount);
  const text = `${customer} owes ${total}`;
  parentPort.postMessage({ text, threadId });
});
