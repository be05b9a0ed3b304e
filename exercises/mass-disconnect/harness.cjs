const net = require('node:net');
const { work } = require('./tickwise.cjs');

const DROPPED = 40;
const DEADLINE_MS = 2000;

function connections(count) {
  return new Promise((resolve) => {
    const sockets = [];
    const server = net.createServer((socket) => {
      if (sockets.push(socket) === count) resolve(sockets);
    });
    server.listen(0, '127.0.0.1', () => {
      for (let i = 0; i < count; i++) {
        net.connect(server.address().port, '127.0.0.1').pause();
      }
    });
  });
}

module.exports = async (h) => {
  const { track } = await h.load('track');
  const sockets = await connections(DROPPED + 1);
  const users = sockets.map((_, i) => `${h.word()}-${i}`);
  const archived = [];
  const lingering = [];
  const room = {
    online: new Set(),
    archive(session) {
      work(3);
      archived.push(session.user);
      if (archived.length === DROPPED) {
        h.milestone('last session archived');
      }
    },
  };

  async function untilArchived(count) {
    const deadline = h.now() + DEADLINE_MS;
    while (archived.length < count && h.now() < deadline) {
      await h.sleep(10);
    }
  }

  for (const [i, socket] of sockets.entries()) {
    const session = { user: users[i] };
    await h.call('track()', () => track(socket, session, room));
    socket.on('close', () => {
      if (room.online.has(session)) lingering.push(session.user);
    });
  }
  await h.sleep(2);
  const ready =
    h.equal(room.online.size, users.length, 'The number online') &&
    h.equal(archived, [], 'The archive, before any socket has closed,');
  if (!ready) return;

  await h.measure(async () => {
    h.milestone('connections dropped');
    for (const socket of sockets.slice(0, DROPPED)) socket.destroy();
    const message = h.request('message', 5, () =>
      h.milestone('message delivered'),
    );
    await untilArchived(DROPPED);
    await message;
  });
  await h.sleep(10);
  const survived =
    h.expect(
      lingering.length === 0,
      `${lingering[0]} was still online after the 'close' event. Only the archiving can wait.`,
    ) &&
    h.equal(
      archived.toSorted(),
      users.slice(0, DROPPED).sort(),
      'The sorted list of archived users',
    ) &&
    h.equal(room.online.size, 1, 'The number still online');
  if (!survived) return;

  sockets[DROPPED].destroy();
  await untilArchived(DROPPED + 1);
  h.equal(
    archived.slice(DROPPED),
    users.slice(DROPPED),
    'What a later disconnect archives',
    'A queue that has run dry must start again.',
  );
};
