const waiting = [];

function archiveNext() {
  const { session, room } = waiting.shift();
  if (waiting.length > 0) setImmediate(archiveNext);
  room.archive(session);
}

function track(socket, session, room) {
  room.online.add(session);

  socket.on('close', () => {
    room.online.delete(session);
    if (waiting.length === 0) setImmediate(archiveNext);
    waiting.push({ session, room });
  });
}

module.exports = { track };
