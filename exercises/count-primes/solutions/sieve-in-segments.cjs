const SEGMENT = 50000;

const nextTurn = () => new Promise((resolve) => setImmediate(resolve));

async function countPrimes(limit) {
  let count = 0;
  for (let from = 2; from < limit; from += SEGMENT) {
    const to = Math.min(from + SEGMENT, limit);
    const composite = new Uint8Array(to - from);
    for (let d = 2; d * d < to; d++) {
      const first = Math.max(d, Math.ceil(from / d)) * d;
      for (let m = first; m < to; m += d) composite[m - from] = 1;
    }
    for (let i = 0; i < composite.length; i++) {
      if (!composite[i]) count++;
    }
    await nextTurn();
  }
  return count;
}

module.exports = { countPrimes };
