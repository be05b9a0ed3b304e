function replay(entries, apply, done) {
  let failure = null;

  for (const entry of entries) {
    setImmediate(() => {
      if (failure) return;
      try {
        apply(entry);
      } catch (error) {
        failure = error;
      }
    });
  }

  setImmediate(() => done(failure, entries.length));
}

module.exports = { replay };
