const { Readable, Transform } = require('stream');
const upper = new Transform({ transform: (chunk, _, done) => done(null, String(chunk).toUpperCase()), flush: (done) => done(null, 'flushed\n') });
Readable.from(['one\n', 'two\n']).pipe(upper).on('end', () => console.log('end')).pipe(process.stdout);
setImmediate(() => console.log('immediate'));
