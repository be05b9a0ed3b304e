import { once } from 'node:events';
import { Writable } from 'node:stream';

const table = new Writable({
  objectMode: true,
  highWaterMark: 2,
  write(row, _, done) {
    setImmediate(() => {
      console.log(row, 'stored');
      done();
    });
  },
});

for (const row of ['north', 'south', 'west']) {
  console.log(row, 'computed');
  if (!table.write(row)) await once(table, 'drain');
}
table.end(() => console.log('table closed'));
console.log('producer finished');
