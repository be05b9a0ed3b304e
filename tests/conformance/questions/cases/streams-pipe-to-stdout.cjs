const { Readable, Transform, pipeline } = require('stream');
pipeline(Readable.from(['a\n', 'b\n']), new Transform({ transform(c, _, cb) { cb(null, `${c}`.toUpperCase()); }, flush(cb) { cb(null, 'END\n'); } }), process.stdout, (e) => console.log('done', e));
process.nextTick(() => console.log('tick'));
setImmediate(() => console.log('immediate'));
