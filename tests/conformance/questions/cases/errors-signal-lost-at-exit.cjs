process.on('SIGTERM', () => console.log('got it'));
console.log(process.kill(process.pid, 0), process.kill(process.pid));
try { process.kill(process.pid, 'SIGNOPE'); } catch (e) { console.log(e.code); }
