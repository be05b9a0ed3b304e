function uniqueSubscribers(rows) {
  const byId = {};
  for (const row of rows) byId[row.id] ??= row;
  return Object.values(byId);
}

module.exports = { uniqueSubscribers };
