const sleep = (ms) => new Promise((r) => setTimeout(r, ms));
const hits = [];
async function take() {
  for (;;) {
    const n = Date.now();
    while (hits.length && n - hits[0] >= 100) hits.shift();
    if (hits.length < 2) return hits.push(n);
    await sleep(100 - (n - hits[0]));
  }
}
await Promise.all(
  [1, 2, 3, 4, 5].map(async (i) => {
    await take();
    console.log(i);
  }),
);
