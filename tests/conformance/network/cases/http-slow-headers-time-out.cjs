const server = require('http').createServer({ headersTimeout: 80, requestTimeout: 100, connectionsCheckingInterval: 150 });
server.listen(0, '127.0.0.1', () => {
  const client = require('net').connect(server.address().port, '127.0.0.1');
  client.write('GET / HTTP/1.1\r\nHo');
  client.on('data', (data) => console.log(JSON.stringify(String(data)))).on('close', () => server.close());
});
