const { setTimeout: sleep } = require('node:timers/promises');

async function deliver(send, patienceMs) {
  const deadline = performance.now() + patienceMs;
  for (let pause = 5; ; pause = Math.min(pause * 2, 100)) {
    try {
      return await send();
    } catch (error) {
      if (!error.retryable || performance.now() > deadline) throw error;
    }
    await sleep(pause);
  }
}

module.exports = { deliver };
