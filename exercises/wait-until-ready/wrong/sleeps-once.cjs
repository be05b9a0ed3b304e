const { setTimeout: sleep } = require('node:timers/promises');

async function untilReady(connection, timeoutMs) {
  if (await connection.isReady()) return;
  await sleep(Math.min(60, timeoutMs));
  if (!(await connection.isReady())) throw new Error('timed out');
}

module.exports = { untilReady };
