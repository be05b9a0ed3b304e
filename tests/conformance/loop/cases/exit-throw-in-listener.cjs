process.on('beforeExit', () => console.log('beforeExit'));
process.on('exit', (code) => { console.log('exit', code); throw new Error('late'); });
