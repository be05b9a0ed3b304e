const fs = require('fs');

fs.writeFileSync('lock', '');
fs.unlink('lock', () => {});
fs.stat('lock', (error) => console.log(error ? 'gone' : 'still there'));
