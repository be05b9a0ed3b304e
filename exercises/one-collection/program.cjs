const fs = require('node:fs');

function busyFor(ms) {
  const end = performance.now() + ms;
  while (performance.now() < end);
}

let checked = 0;

function onChecked() {
  if (++checked === 2) return console.log('all uploads checked');
  fs.stat(__dirname, () => console.log('quota checked'));
  setImmediate(() => console.log('progress bar drawn'));
  process.nextTick(() => console.log('preview cached'));
  busyFor(100);
  console.log('preview made');
}

fs.stat(__filename, onChecked);
fs.stat(__filename, onChecked);
busyFor(100);
