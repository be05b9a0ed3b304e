const SLICE_MS = 3;

function replay(entries, apply, done) {
  let applied = 0;

  function slice() {
    const deadline = performance.now() + SLICE_MS;
    while (applied < entries.length) {
      if (performance.now() > deadline) return setImmediate(slice);
      try {
        apply(entries[applied]);
      } catch (error) {
        return done(error);
      }
      applied++;
    }
    done(null, applied);
  }

  process.nextTick(slice);
}

module.exports = { replay };
