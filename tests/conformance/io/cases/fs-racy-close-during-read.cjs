const fs = require('fs'); const fd = fs.openSync(__filename, 'r');
fs.read(fd, Buffer.alloc(4), 0, 4, 0, (e, n) => console.log(e?.code ?? n)); fs.closeSync(fd);
