const { finished } = require('node:stream/promises');

async function exportRows(rows, client) {
  let count = 0;
  for (const row of rows) {
    client.write(`${JSON.stringify(row)}\n`);
    if (++count % 10 === 0) await new Promise(setImmediate);
  }
  client.end();
  await finished(client);
}

module.exports = { exportRows };
