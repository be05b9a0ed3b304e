const { setImmediate: nextTurn } = require('node:timers/promises');

function createReporter(mapStack) {
  return async function report(error) {
    await nextTurn();
    return { message: error.message, stack: mapStack(error.stack) };
  };
}

module.exports = { createReporter };
