const net = require('net');
const clients = [];
const sockets = [];
const server = net.createServer((socket) => {
  const id = sockets.push(socket);
  socket.on('data', (data) => console.log('socket', id, String(data))).on('close', () => console.log('close', id));
  if (id < 3) return;
  server.close();
  setTimeout(() => {
    for (const at of [2, 0, 1]) clients[at].write('first');
    setImmediate(() => {
      for (const at of [1, 0, 2]) clients[at].write('second');
      setTimeout(() => sockets.forEach((each) => each.destroy()), 60);
    });
  }, 60);
});
server.listen(0, '127.0.0.1', () => {
  for (let n = 0; n < 3; n++) clients.push(net.connect(server.address().port, '127.0.0.1').resume());
});
