const { once } = require('node:events');

async function untilReady(connection, timeoutMs) {
  if (await connection.isReady()) return;
  const signal = AbortSignal.timeout(timeoutMs);
  await once(connection, 'ready', { signal });
}

module.exports = { untilReady };
