function replay(entries, apply, done) {
  let applied = 0;

  function step() {
    if (applied === entries.length) return done(null, applied);
    try {
      apply(entries[applied]);
    } catch (error) {
      return done(error);
    }
    applied++;
    queueMicrotask(step);
  }

  queueMicrotask(step);
}

module.exports = { replay };
