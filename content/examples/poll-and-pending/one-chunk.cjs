const net = require('node:net');

const server = net.createServer((socket) => {
  socket.on('data', (chunk) => console.log(`received "${chunk}"`));
  server.close();
});

server.listen(0, '127.0.0.1', () => {
  const { port } = server.address();
  const options = { port, host: '127.0.0.1', noDelay: true };
  const client = net.connect(options, () => {
    client.write('one;', () => console.log('one written'));
    client.write('two;', () => console.log('two written'));
    setTimeout(() => client.end('three;'), 100);
  });
});
