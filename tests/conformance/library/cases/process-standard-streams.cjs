process.stdin.resume();
process.stdin.setEncoding('utf8');
process.stdin.on('close', () => console.log('close'));
process.stdin.on('end', () => {
  console.log('end');
  setImmediate(() => console.log('imm'));
  setTimeout(() => console.log('t'), 60);
});
process.stdout.setEncoding('utf8').unref();
process.stdout.write('still written\n');
