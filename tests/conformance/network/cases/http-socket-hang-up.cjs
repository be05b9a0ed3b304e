const http = require('http');
const server = http.createServer((req, res) => {
  if (req.url === '/early') return req.socket.destroy();
  res.write('half', () => res.destroy());
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  const at = { host: '127.0.0.1', port: server.address().port };
  http.get({ ...at, path: '/early' }).on('error', (error) => {
    console.log(error.code, error.message);
    http.get(at, (res) => {
      for (const event of ['data', 'aborted', 'error', 'end', 'close']) res.on(event, (value) => console.log(event, String(value), res.complete));
    });
  });
});
