const { scryptSync, timingSafeEqual } = require('node:crypto');

const SETTINGS = { N: 2 ** 16, maxmem: 2 ** 27 };

async function verify(password, { salt, key }) {
  await new Promise((resolve) => setImmediate(resolve));
  const offered = scryptSync(password, salt, key.length, SETTINGS);
  return timingSafeEqual(offered, key);
}

module.exports = { verify };
