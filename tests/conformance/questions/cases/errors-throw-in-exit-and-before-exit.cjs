process.on('uncaughtException', (e) => console.log('caught', e.message));
process.once('beforeExit', () => { setTimeout(() => console.log('revived'), 5); throw new Error('before'); });
process.on('exit', (c) => { console.log('exit', c); throw new Error('exit'); });
