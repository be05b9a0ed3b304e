const fs = require('fs');

const out = fs.createWriteStream('rows.txt', { highWaterMark: 4 });
for (const name of ['open', 'ready', 'drain', 'finish']) out.on(name, () => console.log('write', name));
console.log(out.write('ab', () => console.log('first written')), out.write('cdef'));
out.once('drain', () => out.end('gh'));
out.on('close', () => {
  console.log('write close', out.bytesWritten);
  const input = fs.createReadStream('rows.txt', { highWaterMark: 3, start: 1, encoding: 'utf8' });
  for (const name of ['ready', 'data', 'end']) input.on(name, (chunk) => console.log('read', name, chunk));
  input.on('close', () => {
    fs.createReadStream('absent').on('error', (error) => console.log(error.code)).on('close', () => console.log('closed anyway'));
  });
});
