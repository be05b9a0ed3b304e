const http = require('http');
const agent = new http.Agent({ keepAlive: true, maxSockets: 2 });
const server = http.createServer((req, res) => { console.log('handling', req.url); setImmediate(() => res.end(req.url)); });
server.on('connection', () => console.log('connection'));
server.listen(0, '127.0.0.1', () => {
  let left = 5;
  for (let n = 1; n <= 5; n++) {
    http.get({ host: '127.0.0.1', port: server.address().port, path: `/${n}`, agent }, (res) => {
      res.on('data', (body) => console.log('got', String(body))).on('end', () => --left || server.close());
    });
  }
});
