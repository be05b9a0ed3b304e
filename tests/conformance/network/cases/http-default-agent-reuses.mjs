import http from 'node:http';
import { once } from 'node:events';
const server = http.createServer((req, res) => res.end()).listen(0, '127.0.0.1');
await once(server, 'listening');
for (let n = 0; n < 3; n++) {
  const req = http.get(`http://127.0.0.1:${server.address().port}/`);
  const [res] = await once(req, 'response');
  await once(res.resume(), 'end');
  console.log(req.reusedSocket, Object.keys(http.globalAgent.freeSockets).length);
}
server.unref();
