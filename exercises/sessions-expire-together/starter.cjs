function createSessions(ttlMs, onExpire) {
  const timers = new Map();

  function expire(id) {
    timers.delete(id);
    onExpire(id);
  }

  function touch(id) {
    clearTimeout(timers.get(id));
    timers.set(id, setTimeout(expire, ttlMs, id));
  }

  return { touch };
}

module.exports = { createSessions };
