const fs = require('fs');

fs.writeFileSync('config.json', 'old');
fs.writeFile('config.json', 'new', () => {});
fs.readFile('config.json', 'utf8', (error, text) => console.log(JSON.stringify(text)));
