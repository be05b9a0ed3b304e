const fs = require('node:fs');

let slices = 0;
let loaded = false;

function reindex() {
  if (loaded) return;
  if (slices++ === 0) read();
  const end = performance.now() + 50; // one slice of a long job
  while (performance.now() < end);
  setImmediate(reindex);
}

function read() {
  const start = performance.now();
  fs.readFile(__filename, () => {
    loaded = true;
    const ms = Math.round(performance.now() - start);
    console.log(`read: ${ms} ms, slices: ${slices}`);
  });
}

setImmediate(reindex);
