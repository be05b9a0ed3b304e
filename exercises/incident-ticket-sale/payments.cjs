const { setTimeout: sleep } = require('node:timers/promises');

// Stands in for a payment provider, reached over the network.
exports.charge = async (card, amount) => {
  if (card === 'expired') {
    await sleep(5);
    throw new Error('Card declined');
  }
  await sleep(120);
  return `${card} paid ${amount}`;
};
