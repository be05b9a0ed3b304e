const { finished } = require('node:stream/promises');

async function exportRows(rows, client) {
  client.write(
    [...rows].map((row) => `${JSON.stringify(row)}\n`).join(''),
  );
  client.end();
  await finished(client);
}

module.exports = { exportRows };
