process.env.UV_THREADPOOL_SIZE = '1';
const crypto = require('crypto');
const dns = require('dns');
const fs = require('fs');

crypto.pbkdf2('pw', 'a', 200000, 32, 'sha512', () => console.log('slow hash'));
crypto.pbkdf2('pw', 'b', 1, 32, 'sha512', () => console.log('quick hash'));
fs.stat('.', () => console.log('stat'));
dns.lookup('localhost', () => console.log('lookup'));
dns.lookup('127.0.0.1', () => console.log('literal'));
setImmediate(() => console.log('immediate'));
