const fs = require('node:fs');

console.log('asking for the file');

fs.readFile(__filename, 'utf8', (error, text) => {
  if (error) return console.log(`no luck: ${error.code}`);
  console.log(`it begins with "${text.slice(0, 8)}"`);
});

console.log('free to do something else');
