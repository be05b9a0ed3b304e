const { createHash } = require('node:crypto');
const { gunzipSync } = require('node:zlib');

module.exports = async (h) => {
  const { track, manifest } = await h.load('track', 'manifest');
  const towns = Array.from({ length: 40 }, () => h.word());
  const line = () =>
    JSON.stringify({
      parcel: h.int(1e6, 9e6),
      from: h.pick(towns),
      to: h.pick(towns),
      grams: h.int(50, 9000),
    }) + '\n';
  const lines = (length) => Array.from({ length }, line).join('');
  const text = lines(1000).repeat(85);
  const rows = Buffer.from(text);
  const ids = Array.from({ length: 60 }, () => h.word());

  const [packed, replies] = await h.measure(async () => {
    const schedule = { count: ids.length, every: 5 };
    const tracking = h.traffic('tracking', schedule, async (index) => {
      const reply = await track(ids[index]);
      h.milestone('a parcel tracked');
      return reply;
    });
    h.milestone('manifest requested');
    const packing = h.call('manifest()', () => manifest(rows));
    h.milestone('manifest() returned a promise');
    const result = await packing;
    h.milestone('manifest sent');
    return [result, await tracking];
  });

  const expected = ids.map((id) => {
    const body = JSON.stringify({ id, status: 'in transit' });
    const etag = createHash('sha1').update(body).digest('hex');
    return { body, etag };
  });
  if (!h.equal(replies, expected, 'The list of tracking replies'))
    return;

  function unpacksTo(bytes, original) {
    let same;
    try {
      same = gunzipSync(bytes).equals(Buffer.from(original));
    } catch {
      same = false;
    }
    return h.expect(
      same,
      'manifest() should give the bytes that it was passed, in gzip form.',
    );
  }

  if (!unpacksTo(packed, text)) return;
  h.expect(
    packed.length < text.length / 3,
    'The manifest should shrink to under a third of its size.',
  );
  for (const other of [lines(5), '']) {
    const call = () => manifest(Buffer.from(other));
    if (!unpacksTo(await h.call('manifest()', call), other)) return;
  }
};
