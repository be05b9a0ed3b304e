const net = require('node:net');

const server = net.createServer((socket) => {
  socket.on('data', (chunk) => console.log(`server read ${chunk}`));
  socket.write('HELLO;');
  server.close();
});

server.listen(0, '127.0.0.1', () => {
  const { port } = server.address();
  const till = net.connect({ port, host: '127.0.0.1', noDelay: true });

  till.once('data', () => {
    setTimeout(() => till.end('BYE;'), 100);
    setImmediate(() => till.write('PAY;'));
    queueMicrotask(() => till.write('TAX;'));
    till.write('ADD;', () => console.log('item sent'));
    console.log('basket rung up');
  });
});
