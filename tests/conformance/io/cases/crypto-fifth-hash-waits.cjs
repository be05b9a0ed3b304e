const { pbkdf2 } = require('crypto');

let finished = 0;
for (let user = 0; user < 4; user++) pbkdf2('pw', `s${user}`, 150000, 32, 'sha512', () => finished++);
pbkdf2('pw', 'quick', 1, 32, 'sha512', () => setImmediate(() => console.log('waited for a thread', finished > 0)));
