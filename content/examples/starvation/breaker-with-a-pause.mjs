import { setTimeout as sleep } from 'node:timers/promises';

let paused = true;
setTimeout(() => (paused = false), 250);

async function send() {
  if (paused) throw new Error('paused after a failure');
}

for (let pause = 50; ; pause *= 2) {
  try {
    await send();
    console.log('sent');
    break;
  } catch (error) {
    if (pause > 1000) throw error;
    console.log(`failed, next attempt in ${pause} ms`);
    await sleep(pause);
  }
}
