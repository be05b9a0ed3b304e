const o = process.stdout.write.bind(process.stdout);
process.stdout.write = (c, ...a) => o('> ' + c, ...a);
const oe = process.emit;
process.emit = function (n, ...a) {
  if (n === 'exit' || n === 'beforeExit') console.log('emit', n);
  return oe.call(this, n, ...a);
};
console.log('hi');
