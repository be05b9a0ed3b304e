const GAP_MS = 50;

function pause(ms) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

function createSender(gateway) {
  let lastSent = -Infinity;

  return async function send(text) {
    const wait = lastSent + GAP_MS - performance.now();
    if (wait > 0) pause(wait);
    const reply = gateway(text);
    lastSent = performance.now();
    return reply;
  };
}

module.exports = { createSender };
