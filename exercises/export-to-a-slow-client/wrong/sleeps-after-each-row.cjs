const { finished } = require('node:stream/promises');
const { setTimeout: sleep } = require('node:timers/promises');

async function exportRows(rows, client) {
  for (const row of rows) {
    client.write(`${JSON.stringify(row)}\n`);
    await sleep(1);
  }
  client.end();
  await finished(client);
}

module.exports = { exportRows };
