const SPREAD_MS = 750;

function createSessions(ttlMs, onExpire) {
  const timers = new Map();

  function expire(id) {
    timers.delete(id);
    onExpire(id);
  }

  function touch(id) {
    clearTimeout(timers.get(id));
    const delay = ttlMs + Math.random() * SPREAD_MS;
    timers.set(id, setTimeout(expire, delay, id));
  }

  return { touch };
}

module.exports = { createSessions };
