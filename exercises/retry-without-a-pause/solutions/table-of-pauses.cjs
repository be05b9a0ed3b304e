const { setTimeout: sleep } = require('node:timers/promises');

const PAUSES_MS = [2, 10, 30];
const LONGEST_MS = 80;

async function deliver(send, patienceMs) {
  const deadline = performance.now() + patienceMs;
  for (let failures = 0; ; failures++) {
    try {
      return await send();
    } catch (error) {
      if (!error.retryable || performance.now() > deadline) throw error;
    }
    await sleep(PAUSES_MS[failures] ?? LONGEST_MS);
  }
}

module.exports = { deliver };
