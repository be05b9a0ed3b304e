const { pipeline } = require('node:stream/promises');

function* linesOf(rows) {
  for (const row of rows) yield `${JSON.stringify(row)}\n`;
}

async function exportRows(rows, client) {
  await pipeline(linesOf(rows), client);
}

module.exports = { exportRows };
