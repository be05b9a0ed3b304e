const { setTimeout: sleep } = require('node:timers/promises');

let free = 2;
const waiting = [];

async function convert(file, ms) {
  if (free > 0) free--;
  else if (waiting.length >= 1) return console.log(`${file} refused`);
  else await new Promise((resolve) => waiting.push(resolve));
  console.log(`${file} started`);
  await sleep(ms);
  if (waiting.length > 0) waiting.shift()();
  else free++;
  console.log(`${file} done`);
}

convert('video', 300);
convert('logo', 60);
convert('song', 60);
convert('scan', 10);
