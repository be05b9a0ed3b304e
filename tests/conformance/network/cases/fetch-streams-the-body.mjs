import { createServer } from 'node:http';
import { once } from 'node:events';
const server = createServer((req, res) => { res.write('first'); setTimeout(() => { console.log('sending the rest'); res.end('second'); }, 120); }).listen(0, '127.0.0.1');
await once(server, 'listening');
const response = await fetch(`http://127.0.0.1:${server.address().port}/`);
console.log('headers');
for await (const chunk of response.body) console.log(Buffer.from(chunk).toString());
server.close();
