process.on('unhandledRejection', (r, p) => console.log('unhandled', p));
process.on('warning', (w) => console.log(w.name, w.message));
const p = Promise.reject(1), q = p.finally(() => {});
setTimeout(() => q.catch(() => console.log('caught')), 5);
process.emitWarning('careful', { code: 'X1', type: 'Mine' });
