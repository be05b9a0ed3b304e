function createReporter(mapStack) {
  return async function report(error) {
    return { message: error.message, stack: mapStack(error.stack) };
  };
}

module.exports = { createReporter };
