const { work } = require('./tickwise.cjs');

module.exports = async (h) => {
  const { createOutbox } = await h.load('createOutbox');
  const pushed = [];
  const delivered = [];
  let pushing = false;
  let early = false;
  let onEmpty = () => {};

  const outbox = createOutbox((message) => {
    early ||= pushing;
    delivered.push(message);
    work(1);
    if (message === 'please acknowledge') push('acknowledged');
    if (delivered.length >= pushed.length) onEmpty();
  });

  function push(message) {
    pushed.push(message);
    pushing = true;
    outbox.push(message);
    pushing = false;
  }

  const send = (messages) =>
    h.call(
      'Delivering the backlog',
      () =>
        new Promise((resolve) => {
          onEmpty = resolve;
          messages.forEach(push);
        }),
    );

  const burst = Array.from({ length: h.int(115, 125) }, () => h.word());
  await h.measure(async () => {
    const ping = h.request('ping', 5, () =>
      h.milestone('ping answered'),
    );
    h.milestone('burst arrives');
    const sending = send(burst);
    h.milestone('last push returned');
    await sending;
    h.milestone('burst delivered');
    await ping;
  });

  await h.sleep(5);
  await send([h.word(), 'please acknowledge']);
  await h.sleep(5);
  h.expect(!early, 'A message was delivered during the call to push.');
  h.equal(delivered, pushed, 'The list of delivered messages');
};
