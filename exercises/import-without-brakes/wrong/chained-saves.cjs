const { once } = require('node:events');

async function importRows(rows, save) {
  let count = 0;
  let last = Promise.resolve();
  rows.on('data', (row) => {
    count++;
    last = last.then(() => save(row));
  });
  await once(rows, 'end');
  await last;
  return count;
}

module.exports = { importRows };
