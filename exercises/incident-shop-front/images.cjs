const { pbkdf2 } = require('node:crypto');

// Stands in for a native image library, with a job of similar weight.
exports.resize = (photo) =>
  new Promise((resolve, reject) => {
    if (!photo.endsWith('.jpg')) {
      reject(new Error(`${photo} is not a photograph`));
      return;
    }
    pbkdf2(photo, '', 250_000, 64, 'sha512', () =>
      resolve(`small-${photo}`),
    );
  });
