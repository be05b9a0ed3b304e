const EE = require('events');
console.log(process instanceof EE);
EE.once(process, 'beforeExit').then(([c]) => console.log('be', c));
process.on('custom', (x) => console.log(x));
process.emit('custom', 1);
console.log(process.listenerCount('custom'), EE.getEventListeners(process, 'custom').length);
