function keepInSync(sync, everyMs, onError) {
  let stopped = false;

  setTimeout(async () => {
    while (!stopped) await sync().catch(onError);
  }, everyMs);

  return () => {
    stopped = true;
  };
}

module.exports = { keepInSync };
