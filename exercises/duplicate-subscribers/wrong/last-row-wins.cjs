function uniqueSubscribers(rows) {
  return [...new Map(rows.map((row) => [row.id, row])).values()];
}

module.exports = { uniqueSubscribers };
