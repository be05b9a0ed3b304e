function createClient(connect) {
  function query(sql, callback) {
    connect()
      .on('reply', (rows) => callback(null, rows))
      .on('lost', callback)
      .send(sql);
  }

  return { query };
}

module.exports = { createClient };
