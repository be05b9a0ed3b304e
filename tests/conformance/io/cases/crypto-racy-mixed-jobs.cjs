const crypto = require('crypto');

crypto.scrypt('pw', 'salt', 16, () => console.log('scrypt'));
crypto.randomBytes(16, () => console.log('random'));
require('zlib').deflate('text', () => console.log('deflate'));
setTimeout(() => console.log('timer'), 10);
