const { once } = require('node:events');

async function importRows(rows, save) {
  const saves = [];
  rows.on('data', (row) => saves.push(save(row)));
  await once(rows, 'end');
  await Promise.all(saves);
  return saves.length;
}

module.exports = { importRows };
