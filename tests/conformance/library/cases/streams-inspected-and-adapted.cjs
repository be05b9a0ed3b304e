const { Readable, Writable, Duplex, PassThrough } = require('stream');
const r = new Readable({ read() {} });
console.log(r);
console.log(new Writable());
const { scheduler } = require('timers/promises');
scheduler.yield().then(() => console.log('y'));
Readable.fromWeb(new Response('abc').body).on('data', console.log);
new Response(
  new Blob(['zip'])
    .stream()
    .pipeThrough(new CompressionStream('gzip'))
    .pipeThrough(new DecompressionStream('gzip')),
)
  .text()
  .then(console.log);
