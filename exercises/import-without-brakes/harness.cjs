const { Readable } = require('node:stream');

module.exports = async (h) => {
  const { importRows } = await h.load('importRows');
  const unsaved = h.gauge();

  function upload(list, onRead = () => {}) {
    let read = 0;
    return new Readable({
      objectMode: true,
      highWaterMark: 4,
      read() {
        if (read === list.length) return void this.push(null);
        onRead(++read);
        this.push(list[read - 1]);
      },
    });
  }

  const list = Array.from({ length: h.int(145, 155) }, () => h.word());
  const started = [];
  let saved = 0;
  let rowsRead = 0;
  let pause;
  const rows = upload(list, (read) => {
    unsaved.add(1);
    rowsRead = read;
    if (read === list.length) h.milestone('last row read');
  });
  const save = async (row) => {
    started.push(row);
    if (started.length > 60) await (pause ??= h.stall(() => rowsRead));
    await h.sleep(1);
    unsaved.add(-1);
    if (++saved === 50) h.milestone('fifty rows saved');
  };

  const count = await h.measure(async () => {
    h.milestone('import started');
    const result = await h.call('importRows()', () =>
      importRows(rows, save),
    );
    h.milestone('import finished');
    return result;
  });
  const right =
    h.equal(saved, list.length, 'The number saved when it resolved') &&
    h.equal(started, list, 'The list of rows given to save') &&
    h.equal(count, list.length, 'The result');
  if (!right) return;

  const none = await h.call('importRows()', () =>
    importRows(upload([]), save),
  );
  h.equal(none, 0, 'The result for an empty upload');

  const failure = new Error('duplicate key');
  const failing = () => h.sleep(1).then(() => Promise.reject(failure));
  const outcome = await h.call('importRows()', () =>
    importRows(upload(['row']), failing).catch((error) => error),
  );
  h.expect(
    outcome === failure,
    'A failed save should reject importRows.',
  );
};
