const { writeFileSync } = require('./disk.cjs');

module.exports = async (h) => {
  const { servePage } = await h.load('servePage');
  const publish = (name, text) =>
    writeFileSync(`pages/${name}.html`, text);

  // Gives the list of replies, which a second reply would lengthen.
  const ask = (name) =>
    h.call(
      'servePage()',
      () =>
        new Promise((resolve) => {
          const replies = [];
          servePage(name, (status, body) => {
            replies.push({ status, body });
            resolve(replies);
          });
        }),
    );

  async function check(replies, what, status, body, advice) {
    await h.sleep(5);
    const [reply] = replies;
    return (
      h.equal(reply.status, status, `The status for ${what}`, advice) &&
      h.equal(reply.body, body, `The body for ${what}`, advice) &&
      h.equal(replies.length, 1, `The number of replies for ${what}`)
    );
  }

  const manual = h.word(9);
  const long = `${h.word(9)} `.repeat(12000);
  publish(manual, long);
  const replies = await h.measure(async () => {
    const health = h.request('health check', 5, () =>
      h.milestone('health check answered'),
    );
    h.milestone('page requested');
    const asking = ask(manual);
    h.milestone('servePage returned');
    const result = await asking;
    h.milestone('page sent');
    await health;
    return result;
  });
  const early = 'Reply only when the text has arrived.';
  if (!(await check(replies, 'a long page', 200, long, early))) return;

  const [news, blank] = [h.word(6), h.word(7)];
  const [before, after] = [h.word(20), h.word(21)];
  publish(news, before);
  publish(blank, '');
  const [found, empty, lost] = await Promise.all(
    [news, blank, h.word(8)].map(ask),
  );
  const failed = "A failed read is the callback's first argument.";
  const right =
    (await check(found, 'a short page', 200, before)) &&
    (await check(empty, 'an empty page', 200, '')) &&
    (await check(lost, 'a missing page', 404, 'Not found', failed));
  if (!right) return;

  publish(news, after);
  const stale = 'Pages change, so read one each time it is asked for.';
  await check(await ask(news), 'an edited page', 200, after, stale);
};
