const beat = setInterval(() => {}, 1000);
process.on('SIGTERM', (name) => { console.log('got', name); clearInterval(beat); setImmediate(() => console.log('immediate')); });
process.kill(process.pid, 'SIGTERM');
process.nextTick(() => console.log('tick'));
console.log('sent');
