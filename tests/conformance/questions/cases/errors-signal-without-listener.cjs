process.on('exit', () => console.log('exit'));
process.once('SIGINT', (...args) => { console.log(args); process.kill(process.pid, 'SIGINT'); console.log('survived'); });
setTimeout(() => console.log('timer'), 500);
setImmediate(() => { process.kill(process.pid, 'SIGINT'); setImmediate(() => console.log('immediate')); });
