const { Writable, finished } = require('stream');
const sink = new Writable({
  construct(done) { console.log('construct'); setImmediate(done); },
  writev(chunks, done) { console.log('writev', chunks.length); done(); },
  final(done) { console.log('final'); queueMicrotask(done); },
});
sink.cork();
sink.write('a');
sink.write('b', () => console.log('b written'));
process.nextTick(() => sink.end('c', () => console.log('ended')));
finished(sink, (error) => {
  console.log('finished', error);
  sink.write('late', (late) => console.log(late.code));
});
