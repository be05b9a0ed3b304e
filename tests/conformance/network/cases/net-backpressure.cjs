const net = require('net');
const SIZE = 24 * 2 ** 20;
const server = net.createServer((socket) => {
  let received = 0;
  let largest = 0;
  setTimeout(() => {
    console.log('reading');
    socket.on('data', (data) => { received += data.length; largest = Math.max(largest, data.length); });
  }, 150);
  socket.on('end', () => { console.log('end', received === SIZE + 1, largest); server.close(); });
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => {
    console.log('small', client.write('x'), client.writableLength);
    console.log('large', client.write(Buffer.alloc(SIZE), () => console.log('written')), client.writableLength);
    client.on('drain', () => { console.log('drain'); client.end(); });
  });
});
