const crypto = require('crypto');
const { Readable } = require('stream');
const { pipeline } = require('stream/promises');

for (const name of ['md5', 'SHA1', 'sha224', 'SHA-256', 'RSA-SHA256', 'sha384', 'sha512', 'sha512-256', 'sha3-256', 'ripemd160']) {
  console.log(name, crypto.createHash(name).update('é').update('00ff', 'hex').digest('base64url'));
  console.log(crypto.createHmac(name, 'key').update(new Uint16Array([1, 2])).digest('hex'));
}
console.log(crypto.hash('sha1', 'abc'), crypto.hash('md5', Buffer.from('abc'), 'buffer'));
const running = crypto.createHash('md5').update('a');
console.log(running.copy().digest('hex'), running.update('b').digest());
console.log(crypto.timingSafeEqual(Buffer.from('a'), Buffer.from('b')));
const streamed = crypto.createHash('sha256');
pipeline(Readable.from(['x', 'y']), streamed).then(() => console.log(streamed.digest('hex')));
