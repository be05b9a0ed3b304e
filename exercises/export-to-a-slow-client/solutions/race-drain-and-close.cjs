const { once } = require('node:events');
const { finished } = require('node:stream/promises');

async function exportRows(rows, client) {
  // This rejects if the client closes early, which ends any wait.
  const done = finished(client);
  for (const row of rows) {
    if (client.write(`${JSON.stringify(row)}\n`)) continue;
    await Promise.race([once(client, 'drain'), done]);
  }
  client.end();
  await done;
}

module.exports = { exportRows };
