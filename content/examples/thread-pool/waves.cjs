const { pbkdf2 } = require('node:crypto');

const began = performance.now();
const times = [];

for (let n = 0; n < 6; n++) {
  pbkdf2('password', `salt ${n}`, 150_000, 64, 'sha512', () => {
    times.push(Math.round(performance.now() - began));
  });
}
process.on('exit', () => console.log('done after', ...times, 'ms'));
