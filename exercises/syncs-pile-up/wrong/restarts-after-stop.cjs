function keepInSync(sync, everyMs, onError) {
  let timer = setTimeout(run, everyMs);

  async function run() {
    try {
      await sync();
    } catch (error) {
      onError(error);
    }
    timer = setTimeout(run, everyMs);
  }

  return () => clearTimeout(timer);
}

module.exports = { keepInSync };
