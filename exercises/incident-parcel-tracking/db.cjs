const { setTimeout: sleep } = require('node:timers/promises');

// Stands in for a database that answers in 2 ms.
exports.findParcel = async (id) => {
  await sleep(2);
  return { id, status: 'in transit' };
};
