const http = require('http');
const server = http.createServer((req, res) => {
  console.log(req.method, req.url, req.httpVersion, Object.keys(req.headers));
  res.setHeader('X-Empty', '');
  res.write('a');
  res.end('b');
});
server.listen(0, '127.0.0.1', () => {
  const req = http.get({ host: '127.0.0.1', port: server.address().port, path: '/p?q' });
  for (const event of ['socket', 'finish', 'close']) req.on(event, () => console.log('req', event));
  req.on('response', (res) => {
    console.log(res.statusCode, res.statusMessage, { ...res.headers, date: typeof res.headers.date });
    process.nextTick(() => console.log('tick'));
    for (const event of ['data', 'end', 'close']) res.on(event, (data) => console.log('res', event, String(data ?? '')));
    res.on('close', () => server.close(() => console.log('server closed')));
  });
});
