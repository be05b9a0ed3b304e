const net = require('net');
const path = `\0tickwise-${process.pid}`;
const watch = (name, socket) => {
  for (const event of ['connect', 'data', 'end', 'finish', 'close']) socket.on(event, () => { console.log(name, event); setImmediate(() => console.log('  after', name, event)); });
  return socket;
};
const server = net.createServer((socket) => { watch('server', socket).end('bye'); server.close(); });
server.listen(path, () => watch('client', net.connect(path)));
