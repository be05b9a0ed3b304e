function createSessions(ttlMs, onExpire) {
  const deadlines = new Map();

  setInterval(() => {
    for (const [id, deadline] of deadlines) {
      if (deadline > performance.now()) continue;
      deadlines.delete(id);
      onExpire(id);
    }
  }, 50).unref();

  function touch(id) {
    deadlines.set(id, performance.now() + ttlMs);
  }

  return { touch };
}

module.exports = { createSessions };
