const fs = require('fs');

process.on('exit', () => {
  fs.writeFile('later.txt', 'x', () => console.log('written'));
  fs.writeFileSync('now.txt', 'saved');
  console.log(fs.readFileSync('now.txt', 'utf8'));
});
fs.stat('.', () => console.log('stat'));
process.exit(2);
