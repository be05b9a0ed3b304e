const stream = require('stream');
const slow = new stream.Writable({ write: (chunk, _, done) => setImmediate(done) });
let writes = 1;
while (slow.write(Buffer.alloc(1000))) writes++;
console.log(slow.writableHighWaterMark, writes);
slow.on('drain', () => console.log('drain'));
stream.setDefaultHighWaterMark(false, 10);
console.log(new stream.PassThrough().readableHighWaterMark);
