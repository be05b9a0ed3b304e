import http from 'node:http';
const s = http
  .createServer((q, r) => {
    let b = '';
    q.on('data', (d) => (b += d)).on('end', () =>
      q.url === '/slow' || r.end(String(b.length > 0)),
    );
  })
  .listen(0, '127.0.0.1');
await new Promise((r) => s.on('listening', r));
const u = 'http://127.0.0.1:' + s.address().port;
console.log(await Promise.all([1, 2, 3].map((i) => fetch(u + '/' + i).then((r) => r.text()))));
const fd = new FormData();
fd.set('a', 'b');
console.log(await (await fetch(u, { method: 'POST', body: fd })).text());
await fetch(u + '/slow', { signal: AbortSignal.timeout(100) }).catch((e) => console.log(e.name));
console.log(
  await (await fetch('data:text/plain,hi')).text(),
  new Headers({ a: '1' }),
  (await (await fetch(u)).blob()).size,
  new Response('x'),
);
s.close();
s.closeAllConnections();
