const { stat } = require('node:fs');
const { pbkdf2, createHash } = require('node:crypto');
const { lookup } = require('node:dns');

pbkdf2('secret', 'salt', 1_000_000, 64, 'sha512', () => {
  console.log('password checked');
});

stat(__filename, () => console.log('disk responds'));

lookup('127.0.0.1', () => console.log('address resolves'));

setTimeout(() => console.log('loop responds'), 10);

createHash('sha256').update('probe').digest();
console.log('hashing works');
