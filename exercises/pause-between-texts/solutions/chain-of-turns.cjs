const { setTimeout: sleep } = require('node:timers/promises');

const GAP_MS = 50;

function createSender(gateway) {
  let turn = Promise.resolve();

  return function send(text) {
    const reply = turn.then(() => gateway(text));
    // The next turn depends on the clock alone, so it never rejects.
    turn = turn.then(() => sleep(GAP_MS));
    return reply;
  };
}

module.exports = { createSender };
