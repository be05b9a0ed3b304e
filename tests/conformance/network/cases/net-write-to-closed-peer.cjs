const net = require('net');
const server = net.createServer((socket) => { socket.destroy(); server.close(); });
server.listen(0, '127.0.0.1', () => {
  const client = net.connect({ port: server.address().port, host: '127.0.0.1', allowHalfOpen: true }).resume();
  client.on('end', () => {
    console.log('end');
    client.write('one', (error) => {
      console.log('first write', error?.code);
      client.write('two', (second) => console.log('second write', second?.code));
    });
  });
  client.on('error', (error) => console.log(error.message)).on('close', () => console.log('close'));
});
