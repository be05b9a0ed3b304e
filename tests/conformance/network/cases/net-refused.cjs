const net = require('net');
const server = net.createServer().listen(0, '127.0.0.1', () => {
  const { port } = server.address();
  server.close();
  const socket = net.connect(port, '127.0.0.1');
  socket.write('lost', (error) => console.log('write', error.code));
  socket.on('error', (error) => console.log(error.message.replace(port, 'PORT'), error.errno, error.syscall));
  socket.on('close', (failed) => console.log('close', failed));
  setImmediate(() => { console.log('immediate 1'); setImmediate(() => console.log('immediate 2')); });
});
