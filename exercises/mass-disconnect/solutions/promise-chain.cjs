const { setImmediate: nextTurn } = require('node:timers/promises');

let last = Promise.resolve();

function track(socket, session, room) {
  room.online.add(session);

  socket.on('close', () => {
    room.online.delete(session);
    last = last
      .then(() => nextTurn())
      .then(() => room.archive(session));
  });
}

module.exports = { track };
