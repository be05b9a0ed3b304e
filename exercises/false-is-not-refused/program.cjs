const { Writable } = require('node:stream');

const printer = new Writable({
  objectMode: true,
  highWaterMark: 2,
  write(label, _, done) {
    console.log('printing', label);
    setTimeout(done, 5);
  },
});
printer.on('drain', () => console.log('printer idle'));

for (const label of ['figs', 'pears', 'plums']) {
  const room = printer.write(label);
  console.log(`${label}:`, room ? 'room for more' : 'full');
}
