process.on('uncaughtException', (error) => console.log('caught', error));
const timer = setInterval(() => {
  clearInterval(timer);
  process.nextTick(() => console.log('tick'));
  throw 'interval';
}, 1);
setTimeout(() => console.log('timeout'), 5);
for (const end = Date.now() + 20; Date.now() < end; );
