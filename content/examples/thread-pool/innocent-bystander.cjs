const { pbkdf2 } = require('node:crypto');
const { stat } = require('node:fs');

function timeStat(label, next) {
  const began = performance.now();
  stat(__filename, () => {
    console.log(label, Math.round(performance.now() - began), 'ms');
    next?.();
  });
}

timeStat('quiet:', () => {
  for (let n = 0; n < 4; n++) {
    pbkdf2('password', `salt ${n}`, 200_000, 64, 'sha512', () => {});
  }
  timeStat('during four sign-ins:');
});
