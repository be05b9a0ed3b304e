const { scrypt, scryptSync, timingSafeEqual } = require('node:crypto');
const { promisify } = require('node:util');

const derive = promisify(scrypt);
const SETTINGS = { N: 2 ** 16, maxmem: 2 ** 27 };

async function verify(password, { salt, key }) {
  const offered = await derive(password, salt, key.length, SETTINGS);
  if (timingSafeEqual(offered, key)) return true;
  const again = scryptSync(password, salt, key.length, SETTINGS);
  return timingSafeEqual(again, key);
}

module.exports = { verify };
