function createReporter(mapStack) {
  const mapped = new Map();

  return async function report(error) {
    const { message, stack } = error;
    if (!mapped.has(stack)) {
      // Traces can differ without end, so the cache has a limit.
      if (mapped.size >= 100) mapped.clear();
      mapped.set(stack, mapStack(stack));
    }
    return { message, stack: mapped.get(stack) };
  };
}

module.exports = { createReporter };
