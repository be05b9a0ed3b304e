const net = require('net');
const first = net.createServer().listen(0, () => {
  const { port, ...rest } = first.address();
  console.log(rest);
  const second = net.createServer().listen(port);
  second.on('error', (error) => { console.log(error.message.replace(port, 'PORT')); first.close(); });
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
});
