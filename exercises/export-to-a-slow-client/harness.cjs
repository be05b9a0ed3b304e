const { Writable } = require('node:stream');

module.exports = async (h) => {
  const { exportRows } = await h.load('exportRows');
  const rows = Array.from({ length: h.int(980, 1020) }, (_, id) => ({
    id,
    note: h.word(10).repeat(100),
  }));
  const expected = rows
    .map((row) => `${JSON.stringify(row)}\n`)
    .join('');

  const half = expected.length / 2;

  function slowClient(afterChunk) {
    let stalled = false;
    const client = new Writable({
      highWaterMark: 4096,
      write(chunk, _, done) {
        client.received += chunk;
        // Half-way through, it stops reading for a while.
        const stalls = !stalled && client.received.length > half;
        stalled ||= stalls;
        const wait = stalls
          ? h.stall(() => client.writableLength)
          : h.turn();
        wait.then(() => {
          h.record(client.writableLength);
          afterChunk(client);
          done();
        });
      },
    });
    client.received = '';
    return client;
  }

  function* cursor() {
    yield* structuredClone(rows);
    // Rows read this far ahead are waiting too, wherever they are kept.
    // It is more than the buffers of seven streams hold.
    const unsent = expected.length - client.received.length;
    if (unsent > half) h.record(unsent);
    h.milestone('last row read');
  }

  const client = slowClient(({ received }) => {
    if (received.length > half) h.milestone('half received');
  });
  await h.measure(async () => {
    h.milestone('export started');
    await h.call('exportRows()', () => exportRows(cursor(), client));
    h.milestone('export finished');
  });
  const whole =
    h.expect(
      client.writableFinished,
      'exportRows resolved before the client had finished.',
    ) && h.equal(client.received, expected, 'What the client received');
  if (!whole) return;

  const leaving = slowClient((stream) => stream.destroy());
  const rejected = await h.call('exportRows(), after a hang-up,', () =>
    exportRows(rows, leaving).then(
      () => false,
      () => true,
    ),
  );
  h.expect(
    rejected,
    'The client hung up part of the way through, and exportRows resolved. It should reject. Watch for the hang-up from before the first write.',
  );
};
