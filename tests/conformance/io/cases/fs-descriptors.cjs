const fs = require('fs');

fs.writeSync(1, 'straight to stdout\n');
fs.writeFileSync('/dev/null', 'gone');
const fd = fs.openSync('data.bin', 'w+');
fs.writeSync(fd, 'abcdef');
fs.unlinkSync('data.bin');
const buffer = Buffer.alloc(4);
console.log(fs.readSync(fd, buffer, 0, 4, 2), String(buffer), fs.fstatSync(fd).size);
fs.read(fd, buffer, 0, 0, 0, (error, count) => console.log('empty read', error, count));
Promise.resolve().then(() => console.log('microtask'));
fs.closeSync(fd);
try { fs.closeSync(fd); } catch (error) { console.log(error.message); }
