const fs = require('fs');
const dir = fs.mkdtempSync(require('os').tmpdir() + '/spin-');
fs.rmdir(dir, () => console.log('callback'));
while (fs.existsSync(dir));
console.log('gone');
