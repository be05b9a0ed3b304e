const net = require('net');
let turn = 0;
let beat;
const count = () => { turn++; beat = setImmediate(count); };
const watch = (name, socket) => {
  for (const event of ['connect', 'data', 'end', 'finish', 'close']) socket.on(event, () => console.log(turn, name, event));
  return socket;
};
const server = net.createServer((socket) => {
  console.log(turn, 'connection');
  watch('server', socket).once('data', () => socket.end('pong'));
});
server.listen(0, '127.0.0.1', () => {
  count();
  const client = watch('client', net.connect(server.address().port, '127.0.0.1'));
  client.write('ping', () => console.log(turn, 'written'));
  client.on('close', () => server.close(() => clearImmediate(beat)));
});
