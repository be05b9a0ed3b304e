function uniqueSubscribers(rows) {
  // A Map gives its values back in the order of their first insertion.
  const byId = new Map();
  for (const row of rows) {
    if (!byId.has(row.id)) byId.set(row.id, row);
  }
  return [...byId.values()];
}

module.exports = { uniqueSubscribers };
