const fs = require('fs');

fs.writeFileSync('draft.txt', 'text');
fs.rename('draft.txt', 'final.txt', () => {});
fs.readFile('final.txt', 'utf8', (error, text) => console.log(error?.code ?? text));
