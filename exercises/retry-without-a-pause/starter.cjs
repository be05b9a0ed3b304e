async function deliver(send, patienceMs) {
  const deadline = performance.now() + patienceMs;
  for (;;) {
    try {
      return await send();
    } catch (error) {
      if (!error.retryable || performance.now() > deadline) throw error;
    }
  }
}

module.exports = { deliver };
