const { work } = require('./tickwise.cjs');

module.exports = async (h) => {
  const { replay } = await h.load('replay');
  const journal = (length) => Array.from({ length }, () => h.word());

  async function run(entries, effect) {
    const seen = { applied: [], replies: [], early: false };
    const apply = (entry) => {
      seen.applied.push(entry);
      effect(seen.applied.length);
    };
    await h.call('replay()', () => {
      let returned = false;
      return new Promise((resolve) => {
        replay([...entries], apply, (error, count) => {
          seen.replies.push({ error, count });
          seen.early ||= !returned;
          resolve();
        });
        returned = true;
      });
    });
    return seen;
  }

  async function check(seen, entries, name, failure) {
    // Long enough for a stray step or a second reply to show itself.
    await h.sleep(5);
    const [{ error, count }] = seen.replies;
    return (
      h.equal(seen.applied, entries, `What was applied of ${name}`) &&
      h.equal(seen.replies.length, 1, 'The number of calls to done') &&
      h.expect(
        !seen.early,
        `For ${name}, done was called before replay() had returned.`,
      ) &&
      (failure
        ? h.expect(
            error === failure,
            'When apply throws, done should be given that error.',
          )
        : h.expect(!error, `For ${name}, done was given an error.`) &&
          h.equal(count, entries.length, `The count for ${name}`))
    );
  }

  const long = journal(h.int(115, 125));
  const seen = await h.measure(async () => {
    const balance = h.request('balance request', 5, () =>
      h.milestone('balance request answered'),
    );
    h.milestone('replay started');
    const running = run(long, () => work(1));
    h.milestone('replay() returned');
    const result = await running;
    h.milestone('replay finished');
    await balance;
    return result;
  });
  if (!(await check(seen, long, 'a long journal'))) return;

  const empty = await run([], () => {});
  if (!(await check(empty, [], 'an empty journal'))) return;

  for (const bad of [1, h.int(3, 8)]) {
    const entries = journal(10);
    const failure = new Error('corrupt entry');
    const stopped = await run(entries, (position) => {
      if (position === bad) throw failure;
    });
    const name = `a journal whose entry ${bad} is corrupt`;
    const reached = entries.slice(0, bad);
    if (!(await check(stopped, reached, name, failure))) return;
  }
};
