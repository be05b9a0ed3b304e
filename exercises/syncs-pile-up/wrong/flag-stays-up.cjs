function keepInSync(sync, everyMs, onError) {
  let running = false;

  const interval = setInterval(async () => {
    if (running) return;
    running = true;
    try {
      await sync();
      running = false;
    } catch (error) {
      onError(error);
    }
  }, everyMs);

  return () => clearInterval(interval);
}

module.exports = { keepInSync };
