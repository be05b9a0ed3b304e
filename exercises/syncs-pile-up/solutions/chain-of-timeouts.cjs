function keepInSync(sync, everyMs, onError) {
  let stopped = false;
  let timer = setTimeout(run, everyMs);

  async function run() {
    try {
      await sync();
    } catch (error) {
      onError(error);
    }
    if (!stopped) timer = setTimeout(run, everyMs);
  }

  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}

module.exports = { keepInSync };
