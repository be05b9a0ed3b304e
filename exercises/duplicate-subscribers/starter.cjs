function uniqueSubscribers(rows) {
  const seen = [];
  const kept = [];
  for (const row of rows) {
    if (seen.includes(row.id)) continue;
    seen.push(row.id);
    kept.push(row);
  }
  return kept;
}

module.exports = { uniqueSubscribers };
