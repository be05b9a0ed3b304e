const net = require('node:net');

const server = net.createServer((socket) => {
  socket.on('close', () => console.log('socket closed'));
  server.close();

  setTimeout(() => {
    console.log('reading at last');
    socket.resume();
  }, 100);
});

server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').end('goodbye');
});
