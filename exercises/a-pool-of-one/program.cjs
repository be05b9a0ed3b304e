const { pbkdf2 } = require('node:crypto');
const { stat } = require('node:fs');

const find = (what) => stat('.', () => console.log(what, 'found'));

pbkdf2('secret', 'salt', 1_000_000, 64, 'sha512', () => {
  console.log('key derived');
  find('vault');
});

find('logo');

setTimeout(() => {
  console.log('page requested');
  find('stylesheet');
}, 10);
