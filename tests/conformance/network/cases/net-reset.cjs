const net = require('net');
const server = net.createServer((socket) => {
  console.log(socket.remoteAddress, socket.localAddress, socket.remoteFamily);
  socket.once('data', () => socket.resetAndDestroy());
  server.close();
});
server.listen(0, () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => client.write('x'));
  client.on('error', (error) => console.log(error.message)).on('end', () => console.log('end')).on('close', (failed) => console.log('close', failed));
});
