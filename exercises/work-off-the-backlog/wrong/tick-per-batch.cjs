function createOutbox(deliver) {
  const backlog = [];
  let scheduled = false;

  function flush() {
    for (const message of backlog.splice(0, 3)) deliver(message);
    if (backlog.length > 0) process.nextTick(flush);
    else scheduled = false;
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
