const { pbkdf2 } = require('node:crypto');
const { stat } = require('node:fs');

let hashed = 0;
for (const user of ['a', 'b', 'c', 'd']) {
  pbkdf2(user, 'salt', 100_000, 32, 'sha512', () => hashed++);
}
stat(__filename, () => {
  console.log('stat waited for a hash:', hashed > 0);
});
setImmediate(() => console.log('the loop is free'));
