const fs = require('node:fs');
const net = require('node:net');

function connectToNothing(port) {
  net
    .connect(port, '127.0.0.1')
    .on('error', (error) => console.log('TCP:', error.code));
  net
    .connect('absent.sock')
    .on('error', (error) => console.log('Unix socket:', error.code));
  setImmediate(() => console.log('immediate'));
}

// Find a port on which nobody listens, then connect from poll.
const server = net.createServer().listen(0, '127.0.0.1', () => {
  const { port } = server.address();
  server.close();
  fs.stat(__filename, () => connectToNothing(port));
});
