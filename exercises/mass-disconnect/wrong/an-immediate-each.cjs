function track(socket, session, room) {
  room.online.add(session);

  socket.on('close', () => {
    room.online.delete(session);
    setImmediate(() => room.archive(session));
  });
}

module.exports = { track };
