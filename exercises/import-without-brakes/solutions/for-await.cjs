async function importRows(rows, save) {
  let count = 0;
  for await (const row of rows) {
    await save(row);
    count++;
  }
  return count;
}

module.exports = { importRows };
