function createReporter(mapStack) {
  const mapped = new Map();

  return async function report(error) {
    const { message, stack } = error;
    if (!mapped.has(message)) {
      // Traces can differ without end, so the cache has a limit.
      if (mapped.size >= 100) mapped.clear();
      mapped.set(message, mapStack(stack));
    }
    return { message, stack: mapped.get(message) };
  };
}

module.exports = { createReporter };
