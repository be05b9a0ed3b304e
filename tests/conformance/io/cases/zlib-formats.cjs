const zlib = require('zlib');

const text = 'the quick brown fox '.repeat(3000);
for (const [pack, unpack] of [['gzip', 'gunzip'], ['gzip', 'unzip'], ['deflate', 'inflate'], ['deflate', 'unzip'], ['deflateRaw', 'inflateRaw']]) {
  const packed = zlib[`${pack}Sync`](text);
  console.log(pack, packed.length, packed.toString('hex', 0, 12), String(zlib[`${unpack}Sync`](packed)) === text);
}
console.log(zlib.gzipSync('').toString('hex'), zlib.deflateSync('abc', { level: 0 }).toString('hex'));
console.log(String(zlib.gunzipSync(Buffer.concat([zlib.gzipSync('one '), zlib.gzipSync('two'), Buffer.alloc(3)]))));
const dictionary = Buffer.from('quick brown');
console.log(String(zlib.inflateSync(zlib.deflateSync('quick brown', { dictionary }), { dictionary })), zlib.crc32('hello'));
const damaged = zlib.gzipSync('hello');
damaged[damaged.length - 6] ^= 1;
for (const attempt of [
  () => zlib.gunzipSync('plain text'),
  () => zlib.gunzipSync(zlib.gzipSync(text).subarray(0, 40)),
  () => zlib.gunzipSync(damaged),
  () => zlib.gunzipSync(''),
  () => zlib.inflateRawSync(Buffer.from([7])),
  () => zlib.inflateSync(zlib.deflateSync('x', { dictionary })),
  () => zlib.gunzipSync(zlib.gzipSync(text), { maxOutputLength: 10 }),
  () => zlib.gzipSync({}),
]) {
  try { console.log(attempt()); } catch (error) { console.log(error.code, error.errno, error.message); }
}
