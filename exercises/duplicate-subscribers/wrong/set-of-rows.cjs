function uniqueSubscribers(rows) {
  return [...new Set(rows)];
}

module.exports = { uniqueSubscribers };
