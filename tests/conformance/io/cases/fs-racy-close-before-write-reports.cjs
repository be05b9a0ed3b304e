const fs = require('fs'); fs.open('a', 'w', (e, fd) => { fs.write(fd, 'x', (e) => console.log('write', e?.code)); fs.close(fd, () => console.log('closed')); });
