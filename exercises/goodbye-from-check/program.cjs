const net = require('node:net');

function turnAway(socket) {
  setImmediate(() => console.log('slot freed'));
  setTimeout(() => console.log('refusal counted'), 0);
  socket.write('busy\n', () => console.log('apology sent'));
  socket.end(() => console.log('line hung up'));

  const end = performance.now() + 50;
  while (performance.now() < end);
  console.log('address logged');
}

const server = net.createServer((socket) => {
  setImmediate(turnAway, socket);
  server.close();
});

server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').resume();
});
