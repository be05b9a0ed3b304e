const SLICE_MS = 3;

function createSessions(ttlMs, onExpire) {
  const deadlines = new Map(); // earliest first
  let sweeping = false;

  function sweep() {
    const sliceEnd = performance.now() + SLICE_MS;
    for (const [id, deadline] of deadlines) {
      const now = performance.now();
      if (deadline > now) return setTimeout(sweep, deadline - now);
      if (now > sliceEnd) return setImmediate(sweep);
      deadlines.delete(id);
      onExpire(id);
    }
    sweeping = false;
  }

  function touch(id) {
    deadlines.delete(id);
    deadlines.set(id, performance.now() + ttlMs);
    if (!sweeping) setTimeout(sweep, ttlMs);
    sweeping = true;
  }

  return { touch };
}

module.exports = { createSessions };
