function track(socket, session, room) {
  room.online.add(session);

  socket.on('close', () => {
    room.online.delete(session);
    Promise.resolve().then(() => room.archive(session));
  });
}

module.exports = { track };
