const { once } = require('node:events');
const { finished } = require('node:stream/promises');

async function exportRows(rows, client) {
  for (const row of rows) {
    if (!client.write(`${JSON.stringify(row)}\n`))
      await once(client, 'drain');
  }
  client.end();
  await finished(client);
}

module.exports = { exportRows };
