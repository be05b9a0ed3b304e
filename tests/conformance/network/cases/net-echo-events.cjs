const net = require('net');
const watch = (name, socket) => {
  for (const event of ['connect', 'ready', 'data', 'end', 'finish', 'close']) socket.on(event, (value) => console.log(name, event, String(value ?? '')));
  return socket;
};
const server = net.createServer((socket) => { console.log('connection'); watch('server', socket).pipe(socket); server.close(() => console.log('server closed')); });
server.listen(0, '127.0.0.1', () => watch('client', net.connect(server.address().port, '127.0.0.1')).end('hi', () => console.log('end callback')));
