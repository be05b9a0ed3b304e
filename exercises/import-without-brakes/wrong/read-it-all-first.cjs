async function importRows(rows, save) {
  const all = await rows.toArray();
  for (const row of all) await save(row);
  return all.length;
}

module.exports = { importRows };
