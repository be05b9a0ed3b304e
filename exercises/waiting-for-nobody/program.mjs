const waiting = [];
let connected = false;

function whenConnected(callback) {
  waiting.push(callback);
}

setTimeout(() => {
  connected = true;
  console.log('database connected');
  for (const callback of waiting) callback();
}, 100);

whenConnected(() => console.log('tables migrated'));

setTimeout(() => {
  console.log(`seeding, connected: ${connected}`);
  whenConnected(() => console.log('rows inserted'));
}, 200);

process.on('exit', () => console.log('process ended'));
console.log('set-up script finished');
