const { once } = require('node:events');

function createChat(server, db) {
  const sockets = new Set();
  const unsaved = [];

  function flush() {
    if (unsaved.length > 0) db.save(unsaved.splice(0));
  }

  function track(socket, session) {
    sockets.add(socket);
    socket.on('close', () => {
      sockets.delete(socket);
      if (unsaved.push(session) === 1) setImmediate(flush);
    });
  }

  async function shutDown() {
    for (const socket of sockets) socket.destroy();
    await once(server.close(), 'close');
    flush();
    db.disconnect();
  }

  return { track, shutDown };
}

module.exports = { createChat };
