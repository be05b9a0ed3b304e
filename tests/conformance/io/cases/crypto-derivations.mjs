import { hkdf, hkdfSync, pbkdf2, pbkdf2Sync, scrypt, scryptSync } from 'node:crypto';
import { promisify } from 'node:util';

console.log(pbkdf2Sync('pw', 'salt', 50, 70, 'sha256').toString('base64'));
console.log(await promisify(pbkdf2)('pw', Buffer.from('salt'), 50, 8, 'sha512'));
console.log(scryptSync('pw', 'salt', 8, { cost: 64, blockSize: 2, parallelization: 2 }));
console.log(await promisify(scrypt)('pw', 'salt', 8));
console.log(hkdfSync('sha256', 'key', 'salt', 'info', 8), await promisify(hkdf)('sha1', 'key', '', '', 4));
await new Promise((resolve) => pbkdf2('pw', 's', 5, 4, 'sha1', function () { resolve(console.log(arguments[1])); }));
await new Promise((resolve) => pbkdf2('pw', 's', 5, 4, 'sha1', (error, key = 'none') => resolve(console.log(error, key))));
await new Promise((resolve) => pbkdf2('pw', 's', 5, 4, 'sha1', async (error, key) => resolve(console.log(key))));
pbkdf2('pw', 's', 5, 4, 'sha1', console.log.bind(null, 'bound'));
