const GAP_MS = 50;

function createSender(gateway) {
  const queue = [];
  let resting = false;

  function next() {
    resting = queue.length > 0;
    if (!resting) return;
    const { text, resolve } = queue.shift();
    resolve(gateway(text));
    setTimeout(next, GAP_MS);
  }

  return (text) =>
    new Promise((resolve) => {
      queue.push({ text, resolve });
      if (!resting) next();
    });
}

module.exports = { createSender };
