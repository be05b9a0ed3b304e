import { createReadStream, createWriteStream, readFileSync, writeFileSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGzip, gunzipSync } from 'node:zlib';

writeFileSync('app.log', 'GET /health 200\n'.repeat(3000));
await pipeline(createReadStream('app.log'), createGzip(), createWriteStream('app.log.gz'));
console.log(gunzipSync(readFileSync('app.log.gz')).length);
