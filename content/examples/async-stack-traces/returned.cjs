const { setTimeout: sleep } = require('node:timers/promises');
const frames = require('./_frames.cjs');

async function checkOut() {
  await reserve();
}
async function reserve() {
  return charge();
}
async function charge() {
  await sleep(5);
  throw new Error('card declined');
}

checkOut().catch((error) => console.log(frames(error)));
