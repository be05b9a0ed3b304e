process.on('uncaughtExceptionMonitor', (error, origin) => console.log(origin, error.code));
process.on('exit', (code) => { console.log('exit', code); process.exitCode = 9; });
Promise.reject(42);
