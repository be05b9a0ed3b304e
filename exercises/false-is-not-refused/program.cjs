const { Writable } = require('node:stream');

const printer = new Writable({
  highWaterMark: 10,
  write(label, _, done) {
    console.log(`printing ${label}`);
    setTimeout(done, 5);
  },
});

function send(label) {
  const room = printer.write(label);
  console.log(`${label}:`, room ? 'room for more' : 'full');
}

printer.once('drain', () => send('pomegranates'));
send('figs');
send('pears');
send('plums');
