function track(socket, session, room) {
  room.online.add(session);

  socket.on('close', () => {
    room.online.delete(session);
    room.archive(session);
  });
}

module.exports = { track };
