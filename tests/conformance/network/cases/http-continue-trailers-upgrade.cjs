const http = require('http');
const server = http.createServer((req, res) => req.resume().on('end', () => { console.log(req.trailers); res.writeHead(204).end(); }));
server.on('upgrade', (req, socket, head) => { console.log('upgrade', head.length); socket.end('HTTP/1.1 101 OK\r\nConnection: Upgrade\r\nUpgrade: echo\r\n\r\nraw'); });
server.listen(0, '127.0.0.1', () => {
  const at = { host: '127.0.0.1', port: server.address().port, agent: false };
  const req = http.request({ ...at, method: 'PUT', headers: { expect: '100-continue' } }, (res) => {
    console.log(res.resume().statusCode);
    http.get({ ...at, headers: { connection: 'upgrade', upgrade: 'echo' } }).on('upgrade', (_, socket, head) => { console.log(String(head)); socket.destroy(); server.close(); });
  });
  req.on('continue', () => { console.log('continue'); req.write('x'); req.addTrailers({ sum: '1' }); req.end(); });
});
