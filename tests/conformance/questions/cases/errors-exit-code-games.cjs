process.exitCode = 3;
try { process.exitCode = 'bad'; } catch (e) { console.log(e.code); }
try { process.exit(1.5); } catch (e) { console.log(e.code); }
process.once('beforeExit', async (c) => { console.log('before', c); await null; process.exitCode = '4'; });
process.on('exit', (c) => { console.log('exit', c); process.exitCode = 260; });
process.on('exit', (c) => { console.log('exit', c); Promise.resolve().then(() => console.log('micro')); });
