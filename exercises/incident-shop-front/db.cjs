const { setTimeout: sleep } = require('node:timers/promises');

// Stands in for a database that answers in 2 ms.
exports.findProduct = async (sku) => {
  await sleep(2);
  return { sku, name: sku.toUpperCase() };
};
