const crypto = require('crypto');

const used = crypto.createHash('md5');
used.digest();
for (const attempt of [
  () => used.digest(),
  () => used.update('x'),
  () => crypto.createHash('nope'),
  () => crypto.createHash(),
  () => crypto.createHash('md5').update(5),
  () => crypto.createHmac('nope', 'k'),
  () => crypto.createHmac('md5'),
  () => crypto.pbkdf2('a', 'b', 1, 4, () => {}),
  () => crypto.pbkdf2('a', 'b', 1, 4, 'sha1'),
  () => crypto.pbkdf2Sync('a', 'b', 0, 4, 'sha1'),
  () => crypto.pbkdf2Sync(1, 'b', 1, 4, 'sha1'),
  () => crypto.pbkdf2Sync('a', 'b', 1, 4, 'nope'),
  () => crypto.scryptSync('a', 'b', 4, { N: 3 }),
  () => crypto.scryptSync('a', 'b', 4, { N: 2 ** 15 }),
  () => crypto.scryptSync('a', 'b', 4, { N: 2, cost: 2 }),
  () => crypto.hkdfSync('sha1', 'a', 'b', 'c', 9000),
  () => crypto.timingSafeEqual(Buffer.from('a'), Buffer.from('ab')),
  () => crypto.randomBytes(-1),
  () => crypto.randomBytes('4'),
  () => crypto.randomInt(5, 5),
  () => crypto.randomInt(1.5),
]) {
  try {
    console.log('returned', attempt());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}
