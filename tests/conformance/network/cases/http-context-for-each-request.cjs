const http = require('http');
const store = new (require('async_hooks').AsyncLocalStorage)();
const server = http.createServer((req, res) => {
  console.log('handler', store.getStore());
  store.run(req.url, async () => { await null; res.end(store.getStore()); });
});
const call = (path, next) => store.run(`client ${path}`, () => http.get({ host: '127.0.0.1', port: server.address().port, path }, (res) => {
  res.on('data', (body) => console.log(store.getStore(), String(body))).on('end', () => setImmediate(next));
}));
server.listen(0, '127.0.0.1', () => call('/a', () => call('/b', () => server.close())));
