const GAP_MS = 50;

function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

function createSender(gateway) {
  let lastSent = -Infinity;

  return async function send(text) {
    const wait = lastSent + GAP_MS - performance.now();
    if (wait > 0) await pause(wait);
    const reply = gateway(text);
    lastSent = performance.now();
    return reply;
  };
}

module.exports = { createSender };
