const { pbkdf2 } = require('node:crypto');
const { lookup } = require('node:dns');

let any = false;
const say = (what) => () => console.log(`${what}, hashes done:`, any);

for (const user of ['a', 'b', 'c', 'd']) {
  pbkdf2(user, 'salt', 800_000, 64, 'sha512', () => (any = true));
}

lookup('localhost', say('name resolved'));
setImmediate(say('loop turned'));
lookup('127.0.0.1', say('address resolved'));
