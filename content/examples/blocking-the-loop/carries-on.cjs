const fs = require('node:fs');

fs.mkdir('exports', () => {
  console.log('callback: the folder is ready');
  fs.rmdirSync('exports');
});

const until = Date.now() + 200;
while (Date.now() < until);
console.log('still blocking, folder exists:', fs.existsSync('exports'));
