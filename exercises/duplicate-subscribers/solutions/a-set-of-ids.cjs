function uniqueSubscribers(rows) {
  const seen = new Set();
  const kept = [];
  for (const row of rows) {
    if (seen.has(row.id)) continue;
    seen.add(row.id);
    kept.push(row);
  }
  return kept;
}

module.exports = { uniqueSubscribers };
