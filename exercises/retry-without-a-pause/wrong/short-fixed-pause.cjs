const { setTimeout: sleep } = require('node:timers/promises');

async function deliver(send, patienceMs) {
  const deadline = performance.now() + patienceMs;
  for (;;) {
    try {
      return await send();
    } catch (error) {
      if (!error.retryable || performance.now() > deadline) throw error;
    }
    await sleep(5);
  }
}

module.exports = { deliver };
