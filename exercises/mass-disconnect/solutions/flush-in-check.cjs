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
    const closed = [...sockets].map((socket) => once(socket, 'close'));
    for (const socket of sockets) socket.destroy();
    server.close();
    await Promise.all(closed);
    flush();
    db.disconnect();
  }

  return { track, shutDown };
}

module.exports = { createChat };
