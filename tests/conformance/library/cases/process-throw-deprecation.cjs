process.throwDeprecation = true;
process.on('uncaughtException', (e) => console.log('caught', e.name));
require('util').deprecate(() => console.log('ran'), 'old')();
console.log('after');
