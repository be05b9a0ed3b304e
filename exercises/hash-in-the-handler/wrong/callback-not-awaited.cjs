const { scrypt, timingSafeEqual } = require('node:crypto');

const SETTINGS = { N: 2 ** 16, maxmem: 2 ** 27 };

async function verify(password, { salt, key }) {
  let matches = false;
  await scrypt(
    password,
    salt,
    key.length,
    SETTINGS,
    (error, offered) => {
      matches = timingSafeEqual(offered, key);
    },
  );
  return matches;
}

module.exports = { verify };
