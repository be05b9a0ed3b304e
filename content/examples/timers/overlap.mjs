import { setTimeout as sleep } from 'node:timers/promises';

let running = 0;
let started = 0;

const interval = setInterval(async () => {
  if (++started === 3) clearInterval(interval);
  console.log(`sync started, ${++running} running`);
  await sleep(400); // the database is slow today
  running--;
}, 50);
