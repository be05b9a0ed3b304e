const { once } = require('node:events');

async function untilReady(connection, timeoutMs) {
  const signal = AbortSignal.timeout(timeoutMs);
  await once(connection, 'ready', { signal });
}

module.exports = { untilReady };
