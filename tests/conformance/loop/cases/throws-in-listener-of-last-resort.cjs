process.on('exit', (code) => console.log('exit', code));
process.on('uncaughtException', () => { console.log('listener'); throw new Error('again'); });
throw new Error('first');
