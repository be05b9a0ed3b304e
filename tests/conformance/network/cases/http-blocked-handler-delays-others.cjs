const http = require('http');
const server = http.createServer((req, res) => {
  console.log('start', req.url);
  if (req.url === '/report') for (const end = Date.now() + 80; Date.now() < end; );
  res.end(req.url);
});
server.listen(0, '127.0.0.1', () => {
  let left = 3;
  for (const path of ['/report', '/health', '/ping']) {
    http.get({ host: '127.0.0.1', port: server.address().port, path, agent: false }, (res) => {
      res.on('data', (body) => console.log('answered', String(body))).on('end', () => --left || server.close());
    });
  }
});
