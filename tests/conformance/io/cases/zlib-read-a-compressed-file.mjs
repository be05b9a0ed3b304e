import { createReadStream, writeFileSync } from 'node:fs';
import { createGunzip, gzipSync } from 'node:zlib';

writeFileSync('app.log.gz', gzipSync('GET /health 200\n'.repeat(3000)));
let total = 0;
for await (const chunk of createReadStream('app.log.gz').pipe(createGunzip())) total += chunk.length;
console.log(total);
