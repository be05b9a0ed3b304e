const net = require('node:net');

const server = net.createServer((socket) => {
  console.log('poll: a connection');
  setTimeout(() => console.log('timers: a timeout'), 0);
  socket.destroy().on('close', () => console.log('close: the socket'));
  setImmediate(() => console.log('check: an immediate'));
  server.close();
});

server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').on('error', () => {});
});
