const { once } = require('node:events');

function createChat(server, db) {
  const sockets = new Set();
  const unsaved = [];
  let scheduled = false;

  function flush() {
    if (unsaved.length > 0) db.save(unsaved.splice(0));
  }

  function track(socket, session) {
    sockets.add(socket);
    socket.on('close', () => {
      sockets.delete(socket);
      unsaved.push(session);
      if (!scheduled) setImmediate(flush);
      scheduled = true;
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
