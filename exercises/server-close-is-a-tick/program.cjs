const net = require('node:net');

const probe = net.createServer();
probe.on('close', () => console.log('port released'));
probe.on('connection', () => console.log('client turned away'));

probe.listen(0, '127.0.0.1', () => {
  setImmediate(() => console.log('app launched'));
  Promise.resolve().then(() => console.log('port saved'));
  probe.close();
  console.log('port found');
});
