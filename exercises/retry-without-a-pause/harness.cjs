const { work } = require('./tickwise.cjs');

const BUDGET = 20;

module.exports = async (h) => {
  const { deliver } = await h.load('deliver');
  const receipt = h.word();

  async function attempt(fails, patienceMs, retryable = true) {
    const seen = { times: [], lastError: undefined };
    const send = async () => {
      seen.times.push(h.now());
      if (!fails(seen.times.length)) return receipt;
      // Once a spin is beyond doubt, hurry it towards its deadline.
      if (seen.times.length > BUDGET * 10) work(1);
      seen.lastError = Object.assign(new Error('refused'), {
        retryable,
      });
      throw seen.lastError;
    };
    const outcome = await h.call('deliver()', () =>
      deliver(send, patienceMs).then(
        (value) => ({ value }),
        (error) => ({ error }),
      ),
    );
    const { times, lastError } = seen;
    h.record(times.length);
    return {
      value: outcome.value,
      gaveUp: 'error' in outcome && outcome.error === lastError,
      count: times.length,
      // The last runs up to the outcome.
      pauses: times.map((time, n) => (times[n + 1] ?? h.now()) - time),
    };
  }

  const short = await h.measure(async () => {
    const health = h.request('health check', 5, () =>
      h.milestone('health check answered'),
    );
    let down = true;
    setTimeout(() => (down = false), h.int(30, 40));
    h.milestone('delivery began');
    const delivering = attempt(() => down, 200);
    h.milestone('deliver returned a promise');
    const result = await delivering;
    h.milestone('delivery ended');
    await health;
    return result;
  });
  // A loop that spins would only spin again in the cases below.
  if (short.count > BUDGET) return;
  if (!h.equal(short.value, receipt, 'The result after an outage'))
    return;

  const bad = await attempt(() => true, 50, false);
  const refused = h.expect(
    bad.gaveUp && bad.count === 1,
    'An error that is not retryable should be thrown after one attempt.',
  );
  if (!refused) return;

  const hiccup = await attempt((count) => count === 1, 200);
  h.equal(hiccup.value, receipt, 'The result after one failure');
  h.equal(hiccup.count, 2, 'The number of attempts after one failure');
  // The better of two, so that one late timer does not decide it.
  const first = Math.min(short.pauses[0], hiccup.pauses[0]);
  const prompt = h.expect(
    first <= 23,
    `The first retry came after ${Math.round(first)} ms. ` +
      'It should come within 20.',
  );
  if (!prompt) return;

  const start = performance.now();
  const long = await h.measure(() => attempt(() => true, 500));
  h.expect(
    long.gaveUp && performance.now() - start > 495,
    'In an outage that never ends, deliver should reject with the ' +
      'latest error, once patienceMs have passed.',
  );
  h.expect(
    long.pauses.every((pause) => pause <= 230),
    'One pause after an attempt was longer than 200 ms.',
  );
};
