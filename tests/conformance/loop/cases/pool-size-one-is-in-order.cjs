process.env.UV_THREADPOOL_SIZE = 1;
const { pbkdf2 } = require('node:crypto');
const fs = require('node:fs');
pbkdf2('a', 'b', 20000, 8, 'sha256', () => console.log('hash'));
fs.readFile(__filename, () => console.log('read'));
fs.stat(__filename, () => console.log('stat'));
