process.on('exit', function () {
  console.log(this === process);
});
process.on('newListener', (n) => console.log('new', n));
process.once('x', function () {
  console.log(this.pid === process.pid);
});
process.emit('x');
try {
  process.emit('error', Error('e'));
} catch (e) {
  console.log(e.message);
}
