const fs = require('node:fs');

fs.writeFile('note.txt', 'saved', () => {});

const end = Date.now() + 60;
while (Date.now() < end);
console.log(JSON.stringify(fs.readFileSync('note.txt', 'utf8')));
