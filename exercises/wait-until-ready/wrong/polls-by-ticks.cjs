async function untilReady(connection, timeoutMs) {
  const deadline = performance.now() + timeoutMs;
  while (!(await connection.isReady())) {
    if (performance.now() > deadline) throw new Error('timed out');
    await new Promise((resolve) => process.nextTick(resolve));
  }
}

module.exports = { untilReady };
