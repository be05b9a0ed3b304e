const { setTimeout: sleep } = require('node:timers/promises');

async function untilReady(connection, timeoutMs) {
  const deadline = performance.now() + timeoutMs;
  while (!(await connection.isReady())) {
    if (performance.now() > deadline) throw new Error('timed out');
    await sleep(10);
  }
}

module.exports = { untilReady };
