const { pbkdf2 } = require('node:crypto');
const { stat } = require('node:fs');

stat(__filename, () => {
  // With one thread, the stat below would have to follow the hash.
  process.env.UV_THREADPOOL_SIZE = 1;
  pbkdf2('pw', 'salt', 800_000, 64, 'sha512', () =>
    console.log('hash'),
  );
  stat(__filename, () => console.log('stat'));
});
