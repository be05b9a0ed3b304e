const net = require('node:net');

const server = net.createServer((socket) => {
  socket.on('close', () => console.log('session saved'));
  server.on('close', () => console.log('database disconnected'));

  socket.destroy();
  server.close();
});

server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1');
});
