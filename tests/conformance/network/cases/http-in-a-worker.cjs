const { Worker, isMainThread, parentPort } = require('worker_threads');
const http = require('http');
function go(done) {
  const s = http
    .createServer((q, r) => r.end('hi'))
    .listen(0, '127.0.0.1', () =>
      http.get({ host: '127.0.0.1', port: s.address().port }, (r) =>
        r.on('data', (d) => {
          done(String(d));
          s.close();
        }),
      ),
    );
}
if (isMainThread)
  go((d) => {
    console.log(d);
    new Worker(__filename).on('message', console.log);
  });
else go((d) => parentPort.postMessage('w' + d));
