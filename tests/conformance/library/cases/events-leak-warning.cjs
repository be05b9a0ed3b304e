const EventEmitter = require('events');
process.on('warning', (warning) => console.log(warning.name, warning.count));
console.log(EventEmitter.defaultMaxListeners);
EventEmitter.defaultMaxListeners = 2;
const bus = new EventEmitter();
for (let n = 0; n < 4; n++) bus.on('x', function listen() {});
console.log(bus);
Promise.resolve().then(() => console.log('promise'));
