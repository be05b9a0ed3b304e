const net = require('net');
const server = net.createServer({ pauseOnConnect: true }, (socket) => { setTimeout(() => socket.destroy(), 60); server.close(); });
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1').resume();
  client.write('never read');
  for (const event of ['end', 'error', 'close']) client.on(event, (value) => console.log(event, value?.code ?? value));
});
