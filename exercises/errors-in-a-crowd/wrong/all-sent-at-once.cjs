const { AsyncResource } = require('node:async_hooks');
function createClient(connect) {
  const waiting = [];
  let connection = null;
  function onReply(rows) {
    waiting.shift()(null, rows);
  }
  function onLost(error) {
    connection.removeAllListeners();
    connection = null;
    for (const cb of waiting.splice(0)) cb(error);
  }
  function query(sql, callback) {
    connection ??= connect().on('reply', onReply).on('lost', onLost);
    waiting.push(AsyncResource.bind(callback));
    connection.send(sql);
  }
  return { query };
}
module.exports = { createClient };
