import { createServer } from 'node:http';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
const server = createServer(async (req, res) => {
  if (req.url === '/old') return res.writeHead(302, { location: '/new' }).end();
  res.setHeader('content-type', 'application/json');
  res.end(JSON.stringify({ method: req.method, url: req.url, body: await text(req), agent: req.headers['user-agent'] }));
}).listen(0);
await once(server, 'listening');
const base = `http://localhost:${server.address().port}`;
const posted = await fetch(`${base}/notes`, { method: 'POST', body: 'hello' });
console.log(posted.status, posted.ok, posted.headers.get('content-type'), await posted.json(), posted.bodyUsed);
const moved = await fetch(`${base}/old`);
console.log(moved.redirected, await moved.text());
await moved.text().catch((error) => console.log(error.message));
server.close();
