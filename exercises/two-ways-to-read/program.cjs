const fs = require('node:fs');

let theme = 'default';
let language = 'default';

fs.readFile(`${__dirname}/theme.txt`, 'utf8', (error, text) => {
  theme = text.trim();
  console.log(`theme loaded: ${theme}`);
});

language = fs.readFileSync(`${__dirname}/language.txt`, 'utf8').trim();
console.log(`language loaded: ${language}`);

console.log(`page drawn with ${theme} theme, ${language} language`);
