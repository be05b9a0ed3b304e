function createOutbox(deliver) {
  const backlog = [];
  let scheduled = false;

  function flush() {
    while (backlog.length > 0) deliver(backlog.shift());
    scheduled = false;
  }

  function push(message) {
    backlog.push(message);
    if (scheduled) return;
    scheduled = true;
    setImmediate(flush);
  }

  return { push };
}

module.exports = { createOutbox };
