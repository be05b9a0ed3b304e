const fs = require('fs/promises');

Promise.all([fs.writeFile('state', 'aaaa'), fs.writeFile('state', 'b')])
  .then(() => fs.readFile('state', 'utf8'))
  .then(console.log);
