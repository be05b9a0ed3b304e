async function untilReady(connection, timeoutMs) {
  if (await connection.isReady()) return;
  await new Promise((resolve, reject) => {
    connection.once('ready', resolve);
    setTimeout(() => reject(new Error('timed out')), timeoutMs);
  });
}

module.exports = { untilReady };
