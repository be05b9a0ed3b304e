const http = require('node:http');

const server = http.createServer((req, res) => {
  req.on('close', () => console.log('request closed'));
  res.on('close', () => console.log('response closed'));
  req.resume().on('end', () => res.end('ok'));
});

server.listen(0, '127.0.0.1', () => {
  const { port } = server.address();
  const target = { host: '127.0.0.1', port, agent: false };
  http
    .request({ ...target, method: 'POST' }, (res) => {
      res.resume().on('end', () => server.close());
    })
    .end('hello');
});
