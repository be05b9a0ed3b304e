const fs = require('fs');

fs.writeFile('state', 'async', () => console.log(fs.readFileSync('state', 'utf8')));
fs.writeFileSync('state', 'sync-and-longer');
