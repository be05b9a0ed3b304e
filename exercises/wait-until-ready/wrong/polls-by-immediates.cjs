const { setImmediate: turn } = require('node:timers/promises');

async function untilReady(connection, timeoutMs) {
  const deadline = performance.now() + timeoutMs;
  while (!(await connection.isReady())) {
    if (performance.now() > deadline) throw new Error('timed out');
    await turn();
  }
}

module.exports = { untilReady };
