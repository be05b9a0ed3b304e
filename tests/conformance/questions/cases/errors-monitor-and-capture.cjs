process.on('uncaughtExceptionMonitor', (e, o) => console.log('monitor', e.message, o));
process.setUncaughtExceptionCaptureCallback((e) => {
  console.log('captured', e.message);
  process.setUncaughtExceptionCaptureCallback(null);
});
process.on('exit', (c) => console.log('exit', c, process.exitCode));
setImmediate(() => { throw new Error('one'); });
setTimeout(() => Promise.reject(new Error('two')), 60);
