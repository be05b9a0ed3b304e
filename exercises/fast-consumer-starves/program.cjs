const { once } = require('node:events');
const { Writable } = require('node:stream');

const cache = new Writable({
  highWaterMark: 16,
  write: (chunk, _, done) => done(),
});

async function warm() {
  for (const page of ['home page', 'price list', 'help pages']) {
    if (!cache.write(page, () => console.log(page, 'cached'))) {
      console.log('waiting for room');
      await once(cache, 'drain');
    }
  }
  console.log('all pages written');
}

setImmediate(() => console.log('visitor served'));
warm();
console.log('warm-up started');
