const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const CITIES = ['Zürich', 'Leeds', 'Malmö', 'Córdoba', 'São Tomé'];
const BYTES = 11_000_000;

// The read takes longer on some machines than on others, so the health
// check is timed from the first parse, or from a worker's start.
function onceParsing(listener) {
  const { parse } = JSON;
  function begin() {
    JSON.parse = parse;
    process.off('worker', begin);
    listener();
  }
  process.on('worker', begin);
  JSON.parse = (...input) => {
    begin();
    return parse(...input);
  };
}

module.exports = async (h) => {
  const { totalsByCity } = await h.load('totalsByCity');
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'sales-'));
  const sale = () => ({
    city: h.pick(CITIES),
    cents: h.int(1, 9999),
    items: Array.from({ length: h.int(15, 30) }, () => h.word()),
  });

  // Repeating a few hundred sales keeps the file cheap to build.
  function writeExport(name, count, bytes) {
    const sales = Array.from({ length: count }, sale);
    const block = sales.map((one) => JSON.stringify(one)).join(',\n');
    const copies = bytes ? Math.ceil(bytes / block.length) : 1;
    const file = path.join(folder, name);
    const body = `${block},\n`.repeat(copies - 1) + block;
    fs.writeFileSync(file, count ? `[\n${body}\n]\n` : '[\n]\n');
    const totals = {};
    for (const { city, cents } of sales) {
      totals[city] = (totals[city] ?? 0) + cents * copies;
    }
    return { file, totals };
  }

  const total = (file) =>
    h.call('totalsByCity()', () => totalsByCity(file));

  try {
    const large = writeExport('year.json', 200, BYTES);
    const totals = await h.measure(async () => {
      h.milestone('totals requested');
      let health;
      onceParsing(() => {
        h.milestone('parsing began');
        health = h.request('health check', 5, () =>
          h.milestone('health check answered'),
        );
      });
      const result = await total(large.file);
      h.milestone('totals ready');
      await health;
      return result;
    });
    if (!h.equal({ ...totals }, large.totals, 'The totals')) return;

    for (const count of [0, 1]) {
      const small = writeExport(`${count}.json`, count);
      const what = `The totals of ${count ? 'one sale' : 'no sales'}`;
      h.equal({ ...(await total(small.file)) }, small.totals, what);
    }

    const rejected = await h.call('totalsByCity()', () =>
      totalsByCity(path.join(folder, 'missing.json')).then(
        () => false,
        () => true,
      ),
    );
    h.expect(
      rejected,
      'For a missing file, the promise should reject.',
    );
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
};
