function createClient(connect) {
  const waiting = []; // only the first has been sent
  let connection = null;

  function onReply(rows) {
    const { callback } = waiting.shift();
    if (waiting.length > 0) connection.send(waiting[0].sql);
    callback(null, rows);
  }

  function onLost(error) {
    connection = null;
    for (const { callback } of waiting.splice(0)) callback(error);
  }

  function query(sql, callback) {
    connection ??= connect().on('reply', onReply).on('lost', onLost);
    waiting.push({ sql, callback });
    if (waiting.length === 1) connection.send(sql);
  }

  return { query };
}

module.exports = { createClient };
