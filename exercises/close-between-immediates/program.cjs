const net = require('node:net');

const server = net.createServer((socket) => {
  const grace = setTimeout(() => console.log('eviction forced'), 0);

  socket.on('close', () => {
    clearTimeout(grace);
    console.log('seat freed');
  });

  setImmediate(() => {
    setImmediate(() => console.log('next client admitted'));
    socket.destroy();
    server.close(() => console.log('doors shut'));
    console.log('client evicted');
  });

  setImmediate(() => console.log('seats counted'));
});

server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1');
});
