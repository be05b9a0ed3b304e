const { once } = require('node:events');
const net = require('node:net');

const DEADLINE_MS = 200;

async function listen(count) {
  const sockets = [];
  const server = net.createServer((socket) => sockets.push(socket));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  while (sockets.length < count) {
    net.connect(server.address().port, '127.0.0.1').pause();
    await once(server, 'connection');
  }
  return { server, sockets };
}

module.exports = async (h) => {
  const { createChat } = await h.load('createChat');
  const dropped = h.int(38, 42);
  const { server, sockets } = await listen(dropped + h.int(7, 9));
  const users = sockets.map((_, i) => `${h.word()}-${i}`);
  const closed = new Set();
  const saved = [];
  let writes = 0;
  let connected = true;

  const db = {
    save(sessions) {
      const early = sessions.find(({ user }) => !closed.has(user));
      h.expect(!early, `${early?.user} was saved while still online.`);
      if (!connected) return;
      writes++;
      saved.push(...sessions.map(({ user }) => user));
      h.milestone('first write');
    },
    disconnect() {
      connected = false;
      h.milestone('database disconnected');
    },
  };
  const chat = await h.call('createChat()', () =>
    createChat(server, db),
  );
  for (const [i, socket] of sockets.entries()) {
    socket.on('close', () => {
      closed.add(users[i]);
      if (closed.size === dropped) h.milestone('last of them closed');
    });
    await h.call('track()', () =>
      chat.track(socket, { user: users[i] }),
    );
  }

  const savedAre = (count, when, advice) =>
    h.equal(
      saved.toSorted(),
      users.slice(0, count).sort(),
      `${when}, the sorted list of saved users`,
      advice,
    );

  async function drop(count, when) {
    for (const socket of sockets.slice(0, count)) socket.destroy();
    const deadline = h.now() + DEADLINE_MS;
    while (saved.length < count && h.now() < deadline) await h.sleep(5);
    await h.sleep(5);
    return savedAre(count, `${DEADLINE_MS} ms after ${when}`);
  }

  h.milestone('connections dropped');
  const survived = await h.measure(() => drop(dropped, 'the drop'));
  h.record(writes);
  if (!survived || !(await drop(dropped + 1, 'a later close'))) return;

  await h.call('shutDown()', () => chat.shutDown());
  const done = h.expect(
    !connected,
    'shutDown() settled, and the database was still connected.',
  );
  if (!done) return;
  savedAre(
    users.length,
    'When the database was disconnected',
    'What is saved after that is lost.',
  );
};
