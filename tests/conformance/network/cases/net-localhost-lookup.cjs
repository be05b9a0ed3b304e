const net = require('net');
const server = net.createServer((socket) => { socket.end('hello'); server.close(); }).listen(0, () => {
  const client = net.connect(server.address().port);
  client.once('lookup', (error, address, family, host) => console.log('lookup', error, host));
  client.on('connect', () => console.log('connect')).on('data', (data) => console.log(String(data)));
});
