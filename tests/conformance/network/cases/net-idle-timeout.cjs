const net = require('net');
const server = net.createServer((socket) => {
  socket.setTimeout(100, () => { console.log('idle'); socket.end(); server.close(); });
  socket.on('data', (data) => console.log(String(data)));
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1').resume();
  setTimeout(() => client.write('still here'), 55);
  client.on('close', () => console.log('closed'));
});
