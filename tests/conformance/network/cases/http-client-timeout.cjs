const http = require('http');
const server = http.createServer((req, res) => setTimeout(() => { console.log('too late', res.destroyed); res.end(); server.close(); }, 200));
server.listen(0, '127.0.0.1', () => {
  const req = http.get({ host: '127.0.0.1', port: server.address().port, timeout: 100 });
  req.on('timeout', () => { console.log('timeout'); req.destroy(); }).on('error', (error) => console.log(error.message));
});
