const { setImmediate: nextTurn } = require('node:timers/promises');

const GAP_MS = 50;

function createSender(gateway) {
  let turn = Promise.resolve();
  let lastSent = -Infinity;

  return function send(text) {
    turn = turn.then(async () => {
      while (performance.now() < lastSent + GAP_MS) await nextTurn();
      const reply = gateway(text);
      lastSent = performance.now();
      return { reply };
    });
    return turn.then(({ reply }) => reply);
  };
}

module.exports = { createSender };
