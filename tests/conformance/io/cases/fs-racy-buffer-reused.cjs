const fs = require('fs');
const buffer = Buffer.from('aaaa');
const fd = fs.openSync('second', 'w');
fs.writeFile('first', buffer, () => {
  console.log(fs.readFileSync('first', 'utf8'));
  fs.write(fd, buffer, () => console.log(fs.readFileSync('second', 'utf8')));
  for (const end = Date.now() + 3; Date.now() < end; );
  buffer.fill('c');
});
for (const end = Date.now() + 3; Date.now() < end; );
buffer.fill('b');
