const { setTimeout: sleep } = require('node:timers/promises');

const GAP_MS = 50;

function createSender(gateway) {
  let turn = Promise.resolve();

  return function send(text) {
    const reply = turn.then(() => gateway(text));
    turn = reply.then(() => sleep(GAP_MS));
    turn.catch(() => {});
    return reply;
  };
}

module.exports = { createSender };
