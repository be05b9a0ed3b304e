const { finished } = require('node:stream/promises');

async function exportRows(rows, client) {
  for (const row of rows) {
    client.write(`${JSON.stringify(row)}\n`);
  }
  client.end();
  await finished(client);
}

module.exports = { exportRows };
