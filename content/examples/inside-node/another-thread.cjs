const fs = require('node:fs');
const os = require('node:os');

const folder = fs.mkdtempSync(`${os.tmpdir()}/scratch-`);

fs.rmdir(folder, () => console.log('callback: folder removed'));

const until = Date.now() + 200;
while (Date.now() < until); // Never lets go of the thread.

console.log(`script: folder exists? ${fs.existsSync(folder)}`);
