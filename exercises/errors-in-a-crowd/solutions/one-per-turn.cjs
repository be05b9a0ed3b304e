const { setImmediate: nextTurn } = require('node:timers/promises');

function createReporter(mapStack) {
  let lastTurn = Promise.resolve();

  return async function report(error) {
    // Each turn is queued only when the one before it has come.
    await (lastTurn = lastTurn.then(() => nextTurn()));
    return { message: error.message, stack: mapStack(error.stack) };
  };
}

module.exports = { createReporter };
