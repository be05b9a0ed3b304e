import http from 'http';
import { AsyncLocalStorage as A } from 'async_hooks';
const a = new A();
const s = http.createServer((q, r) => {
  console.log(q.url, a.getStore());
  a.enterWith(q.url);
  q.on('end', () => console.log('end', a.getStore())).resume();
  r.on('finish', () => console.log('fin', a.getStore()));
  r.end();
});
await new Promise((r) => s.listen(0, r));
for (const p of ['/a', '/b'])
  await new Promise((r) =>
    http.get({ port: s.address().port, path: p }, (x) =>
      x.resume().on('end', () => setTimeout(r, 20)),
    ),
  );
s.close();
