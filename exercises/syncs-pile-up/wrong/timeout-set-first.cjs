function keepInSync(sync, everyMs, onError) {
  let timer = setTimeout(run, everyMs);

  async function run() {
    timer = setTimeout(run, everyMs);
    try {
      await sync();
    } catch (error) {
      onError(error);
    }
  }

  return () => clearTimeout(timer);
}

module.exports = { keepInSync };
