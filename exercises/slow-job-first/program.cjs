const { pbkdf2 } = require('node:crypto');
const { stat } = require('node:fs');

pbkdf2('secret', 'salt', 1_000_000, 64, 'sha512', () => {
  console.log('password checked');
});

stat(__filename, () => {
  console.log('avatar found');
  process.nextTick(() => console.log('avatar sent'));
});

console.log('form received');
