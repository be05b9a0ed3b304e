module.exports = async (h) => {
  const { createSender } = await h.load('createSender');
  const texts = Array.from({ length: 5 }, (_, n) => `${h.word()} ${n}`);
  const bad = texts[2];
  const calls = [];

  const send = createSender(async (text) => {
    // The gateway goes by the wall clock, as the answer's timers do.
    calls.push({ text, at: performance.now() });
    if (text === texts[1]) h.milestone('second text sent');
    if (text === bad) throw new Error(`refused ${text}`);
    return `delivered ${text}`;
  });
  const outcome = (text) =>
    h.call('send()', () => send(text)).catch((error) => error.message);

  let blocked;
  const before = performance.eventLoopUtilization();
  const outcomes = await h.measure(async () => {
    const health = h.request('health check', 5, () => {
      blocked = calls.length > 1;
      h.milestone('health check answered');
    });
    h.milestone('texts submitted');
    const sending = Promise.all(texts.slice(0, 4).map(outcome));
    h.milestone('each send returned a promise');
    const burst = await sending;
    await health;
    // A straggler, which finds no queue but must still keep its distance.
    return [...burst, await outcome(texts[4])];
  });
  const { utilization } = performance.eventLoopUtilization(before);

  const right =
    h.equal(
      outcomes,
      texts.map(
        (text) => `${text === bad ? 'refused' : 'delivered'} ${text}`,
      ),
      'The list of outcomes',
    ) &&
    h.equal(
      calls.map(({ text }) => text),
      texts,
      'What the gateway received',
    );
  if (!right) return;

  const gaps = calls
    .slice(1)
    .map(({ at }, index) => at - calls[index].at);
  const least = Math.min(...gaps);
  h.expect(
    least >= 40,
    `Two texts reached the gateway ${least.toFixed(0)} ms apart. It needs 50 ms between them.`,
  );
  h.expect(
    least <= 75,
    `Texts that were waiting went out ${least.toFixed(0)} ms apart. Send them 50 ms apart.`,
  );
  // A block has its own message, which says more.
  h.expect(
    blocked || utilization < 0.9,
    `The loop almost never slept: its utilization was ${(utilization * 100).toFixed(0)}%. Wait on a timer, so that it can rest in poll.`,
  );
};
