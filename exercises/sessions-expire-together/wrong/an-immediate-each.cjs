function createSessions(ttlMs, onExpire) {
  const timers = new Map();

  function touch(id) {
    clearTimeout(timers.get(id));
    const timer = setTimeout(() => {
      setImmediate(() => {
        if (timers.get(id) !== timer) return;
        timers.delete(id);
        onExpire(id);
      });
    }, ttlMs);
    timers.set(id, timer);
  }

  return { touch };
}

module.exports = { createSessions };
