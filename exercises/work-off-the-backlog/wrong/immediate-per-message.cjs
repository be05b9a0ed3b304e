function createOutbox(deliver) {
  function push(message) {
    setImmediate(deliver, message);
  }

  return { push };
}

module.exports = { createOutbox };
