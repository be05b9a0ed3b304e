console.log(process.listenerCount('uncaughtException'), process.listeners('exit').length);
process.emitWarning('x', { code: 'C' });
process.on('warning', (w) => console.log(w.code));
process.nextTick(() => console.log('tick'));
process.noDeprecation = true;
process.emitWarning('d', 'DeprecationWarning');
