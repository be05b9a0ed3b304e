const fs = require('node:fs');

let template = 'default';

fs.stat(__filename, (error) => {
  if (error) return console.log('template missing');
  fs.readFile(__filename, () => {
    template = 'custom';
    console.log('template loaded');
  });
});

setImmediate(() => {
  console.log(`rendered with the ${template} template`);
});

const end = performance.now() + 100;
while (performance.now() < end);
console.log('routes compiled');
