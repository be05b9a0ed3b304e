const http = require('http');
const net = require('net');
const server = http.createServer((req, res) => {
  console.log('request', req.url);
  process.nextTick(() => console.log('tick', req.url));
  Promise.resolve().then(() => console.log('promise', req.url));
  res.sendDate = false;
  if (req.url === '/1') setImmediate(() => res.end('one'));
  else res.end(req.url);
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.write('GET /1 HTTP/1.1\r\nHost: a\r\n\r\nGET /2 HTTP/1.1\r\nHost: a\r\n\r\nPOST /3 HTTP/1.1\r\nHost: a\r\nContent-Length: 1\r\n\r\nxGET /4 HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n');
  let reply = '';
  client.on('data', (data) => (reply += data)).on('end', () => { console.log(JSON.stringify(reply)); server.close(); });
});
