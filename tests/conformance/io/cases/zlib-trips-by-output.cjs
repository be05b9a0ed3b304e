// Each trip fills at most one 16 KiB chunk.
const zlib = require('zlib');

const sizes = [];
zlib.createGunzip()
  .on('data', (chunk) => sizes.push(chunk.length))
  .on('end', () => console.log(sizes))
  .end(zlib.gzipSync(Buffer.alloc(40000)));
