const { pbkdf2 } = require('node:crypto');
const net = require('node:net');

let hashed = false;
let connected = 0;

const server = net.createServer((socket) => socket.resume());
server.listen(0, '127.0.0.1', () => {
  const { port } = server.address();
  pbkdf2('password', 'salt', 600_000, 64, 'sha512', () => {
    hashed = true;
  });
  for (const host of ['localhost', '127.0.0.1']) {
    const socket = net.connect({ host, port, family: 4 }, () => {
      console.log(
        host,
        hashed ? 'waited for the hash' : 'did not wait',
      );
      socket.end();
      if (++connected === 2) server.close();
    });
  }
});
