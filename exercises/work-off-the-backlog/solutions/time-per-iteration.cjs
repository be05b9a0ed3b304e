function createOutbox(deliver) {
  const backlog = [];
  let scheduled = false;

  function flush() {
    const deadline = performance.now() + 3;
    do {
      deliver(backlog.shift());
    } while (backlog.length > 0 && performance.now() < deadline);
    scheduled = backlog.length > 0;
    if (scheduled) setImmediate(flush);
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
