function keepInSync(sync, everyMs, onError) {
  const interval = setInterval(async () => {
    try {
      await sync();
    } catch (error) {
      onError(error);
    }
  }, everyMs);

  return () => clearInterval(interval);
}

module.exports = { keepInSync };
