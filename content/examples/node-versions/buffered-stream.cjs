const { Readable } = require('node:stream');

const rows = new Readable({ encoding: 'utf8', read() {} });
rows.push('row');
rows.push(null);

process.nextTick(() => console.log('a tick of yours'));
rows.on('data', (row) => console.log(row));
