const fs = require('fs');

fs.readFile(__filename, { signal: AbortSignal.abort() }, (error) => console.log('already', error.name));
console.log('after the call');
const controller = new AbortController();
fs.promises.readFile(__filename, { signal: controller.signal }).catch((error) => {
  console.log('midway', error.code, error.cause);
  const second = new AbortController();
  fs.writeFile('out.txt', 'data', { signal: second.signal }, (failure) => {
    console.log('write', failure.name, JSON.stringify(fs.readFileSync('out.txt', 'utf8')));
  });
  second.abort();
});
controller.abort('changed my mind');
