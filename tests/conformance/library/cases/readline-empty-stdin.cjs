const rl = require('readline').createInterface({ input: process.stdin, output: process.stdout });
rl.question('q? ', (a) => console.log('a', a));
rl.on('close', () => console.log('closed'));
console.log(
  process.stdout.isTTY,
  process.stdout.columns,
  process.stdout.writable,
  process.stdout.write('x\n'),
  process.stdout.fd,
);
