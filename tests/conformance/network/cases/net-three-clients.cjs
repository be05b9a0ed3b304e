const net = require('net');
let accepted = 0;
const server = net.createServer((socket) => {
  const id = ++accepted;
  console.log('accept', id);
  setImmediate(() => console.log('immediate', id));
  socket.on('data', (data) => { console.log('server got', String(data)); socket.end(data); });
  socket.on('close', () => console.log('server side closed', id));
  if (id === 3) server.close();
});
server.listen(0, '127.0.0.1', () => {
  for (const name of 'abc') {
    const client = net.connect(server.address().port, '127.0.0.1', () => { console.log('connect', name); client.write(name); });
    client.on('data', () => console.log('echo', name)).on('close', () => console.log('closed', name));
  }
});
