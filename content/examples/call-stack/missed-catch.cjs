const fs = require('node:fs');

try {
  fs.readFile(__filename, 'utf8', (error, text) => {
    console.log('parsing the settings');
    if (!text.startsWith('{')) throw new Error('not JSON');
  });
  console.log('leaving the try block');
} catch {
  console.log('using the default settings');
}

setTimeout(() => console.log('service ready'), 1000);
