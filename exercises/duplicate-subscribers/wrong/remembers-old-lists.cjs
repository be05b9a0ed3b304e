const seen = new Set();

function uniqueSubscribers(rows) {
  return rows.filter((row) => !seen.has(row.id) && seen.add(row.id));
}

module.exports = { uniqueSubscribers };
