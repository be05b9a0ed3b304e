const EVERY_MS = 15;
const LAST = 8;

module.exports = async (h) => {
  const { keepInSync } = await h.load('keepInSync');
  const running = h.gauge();
  const failing = h.int(3, 5);
  const failure = new Error('warehouse unavailable');
  const errors = [];
  const starts = [];
  let stop;

  async function respond(number) {
    if (number === 1) {
      h.milestone('slow sync started');
      await h.sleep(EVERY_MS * 6);
      h.milestone('slow sync finished');
    }
    if (number === 2) h.milestone('next sync started');
    await h.turn();
    if (number === 2) h.milestone('next sync finished');
    if (number === LAST) stop();
    if (number === failing) throw failure;
  }

  function sync() {
    starts.push(performance.now());
    return running.track(respond(starts.length));
  }

  await h.measure(async () => {
    stop = await h.call('keepInSync()', () =>
      keepInSync(sync, EVERY_MS, (error) => errors.push(error)),
    );
    for (let waits = 0; waits < 40 && starts.length < LAST; waits++) {
      await h.sleep(EVERY_MS);
    }
    await h.sleep(EVERY_MS * 3);
  });

  const carriedOn = h.expect(
    starts.length >= LAST,
    starts.length === failing
      ? 'After a sync failed, no other was started.'
      : `Syncs should keep coming, but only ${starts.length} started.`,
  );
  if (!carriedOn) return;
  h.expect(
    starts.length === LAST,
    'A sync started after stop(), which was called during a sync.',
  );
  h.expect(
    errors.length === 1 && errors[0] === failure,
    'One sync failed, so onError should be given that error, once.',
  );
  h.expect(
    (starts[LAST - 1] - starts[1]) / (LAST - 2) > EVERY_MS * 0.7,
    'Quick syncs were started too often: keep them everyMs apart.',
  );

  let calls = 0;
  const stopAtOnce = await h.call('keepInSync()', () =>
    keepInSync(
      async () => calls++,
      EVERY_MS,
      () => {},
    ),
  );
  await h.turn();
  stopAtOnce();
  const callsAtStop = calls;
  await h.sleep(EVERY_MS * 2);
  h.expect(
    calls === callsAtStop,
    'A sync started after stop(), which was called between syncs.',
  );
};
