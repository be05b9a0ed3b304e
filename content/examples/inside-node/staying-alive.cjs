const http = require('node:http');

const server = http.createServer((req, res) => res.end('hello'));
server.listen(0, '127.0.0.1', () => console.log('listening'));

const reminder = setTimeout(() => console.log('one hour up'), 3600000);

setTimeout(() => {
  console.log('shutting down');
  server.close();
  clearTimeout(reminder);
}, 200);

process.on('exit', () => console.log('nothing left to wait for'));
console.log('last line of the file');
