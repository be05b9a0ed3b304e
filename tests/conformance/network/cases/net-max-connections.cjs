const net = require('net');
console.log(net.isIP('::1'));
const s = net.createServer();
s.maxConnections = 1;
s.on('drop', () => console.log('drop')).on('connection', (c) => {
  console.log(c.address().family, c.readyState, c.bytesRead);
  setTimeout(() => {
    c.end();
    s.close();
  }, 60);
});
s.listen(0, '::1', () => {
  for (const i of [1, 2])
    net
      .connect(s.address().port, '::1')
      .on('close', () => console.log('c', i))
      .resume();
});
