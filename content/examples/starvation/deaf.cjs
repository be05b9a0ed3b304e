const keepAlive = setTimeout(() => {}, 5000);

process.on('SIGTERM', () => {
  console.log('shutting down');
  clearTimeout(keepAlive);
});

process.kill(process.pid, 'SIGTERM');
console.log('asked to stop');

const end = performance.now() + 200;
queueMicrotask(function spin() {
  if (performance.now() < end) queueMicrotask(spin);
  else console.log('still here, 200 ms later');
});
