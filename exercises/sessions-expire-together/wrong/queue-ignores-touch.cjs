function createSessions(ttlMs, onExpire) {
  const timers = new Map();
  const expired = [];

  function workOff() {
    for (const id of expired.splice(0, 20)) onExpire(id);
    if (expired.length > 0) setImmediate(workOff);
  }

  function expire(id) {
    timers.delete(id);
    if (expired.push(id) === 1) setImmediate(workOff);
  }

  function touch(id) {
    clearTimeout(timers.get(id));
    timers.set(id, setTimeout(expire, ttlMs, id));
  }

  return { touch };
}

module.exports = { createSessions };
