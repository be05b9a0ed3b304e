const http = require('http');
const stop = new AbortController();
const server = http.createServer((req, res) => {
  for (const event of ['aborted', 'error', 'close']) req.on(event, (error) => console.log('req', event, error?.code));
  res.on('close', () => { console.log('res close', res.writableFinished); server.close(); setImmediate(() => console.log('immediate')); });
  stop.abort();
});
server.listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port, signal: stop.signal })
    .on('error', (error) => console.log('client', error.name))
    .on('close', () => console.log('client close'));
});
