const waiting = [];
let started = false;

function archiveNext() {
  const { session, room } = waiting.shift();
  if (waiting.length > 0) setImmediate(archiveNext);
  room.archive(session);
}

function track(socket, session, room) {
  room.online.add(session);

  socket.on('close', () => {
    room.online.delete(session);
    waiting.push({ session, room });
    if (!started) setImmediate(archiveNext);
    started = true;
  });
}

module.exports = { track };
