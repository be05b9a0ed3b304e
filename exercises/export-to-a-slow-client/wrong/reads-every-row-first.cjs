const { pipeline } = require('node:stream/promises');

async function exportRows(rows, client) {
  const lines = Array.from(rows, (row) => `${JSON.stringify(row)}\n`);
  await pipeline(lines, client);
}

module.exports = { exportRows };
