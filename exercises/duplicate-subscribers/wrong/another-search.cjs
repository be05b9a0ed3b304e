function uniqueSubscribers(rows) {
  const ids = rows.map((row) => row.id);
  return rows.filter((row, index) => ids.indexOf(row.id) === index);
}

module.exports = { uniqueSubscribers };
