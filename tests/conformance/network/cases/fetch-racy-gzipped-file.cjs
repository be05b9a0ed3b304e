const http = require('http'),
  zlib = require('zlib'),
  fs = require('fs'),
  { pipeline } = require('stream');
const s = http
  .createServer((q, r) => {
    r.setHeader('content-encoding', 'gzip');
    pipeline(fs.createReadStream(__filename), zlib.createGzip(), r, (e) => console.log('piped', e));
  })
  .listen(0, async () => {
    const r = await fetch('http://localhost:' + s.address().port);
    console.log((await r.text()).length);
    s.close();
  });
