function keepInSync(sync, everyMs, onError) {
  let running = false;

  const interval = setInterval(async () => {
    if (running) return;
    running = true;
    try {
      await sync();
    } catch (error) {
      onError(error);
    } finally {
      running = false;
    }
  }, everyMs);

  return () => clearInterval(interval);
}

module.exports = { keepInSync };
