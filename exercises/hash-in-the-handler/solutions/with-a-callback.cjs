const { scrypt, timingSafeEqual } = require('node:crypto');

const SETTINGS = { N: 2 ** 16, maxmem: 2 ** 27 };

async function verify(password, { salt, key }) {
  return new Promise((resolve, reject) => {
    scrypt(password, salt, key.length, SETTINGS, (error, offered) => {
      if (error) reject(error);
      else resolve(timingSafeEqual(offered, key));
    });
  });
}

module.exports = { verify };
