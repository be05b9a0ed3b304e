import { setTimeout as sleep } from 'node:timers/promises';

async function charge(server, ms) {
  console.log(`asking ${server}`);
  await sleep(ms);
  console.log(`${server} took the money`);
}

async function deadline(ms) {
  await sleep(ms);
  throw new Error('timed out');
}

try {
  await Promise.race([charge('primary', 400), deadline(100)]);
} catch (error) {
  console.log(error.message);
  await Promise.race([charge('standby', 20), deadline(100)]);
}
console.log('receipt sent');
