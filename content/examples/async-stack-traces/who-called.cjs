const frames = require('./_frames.cjs');

function checkOut() {
  setTimeout(reserve, 0);
}
function reserve() {
  setImmediate(function onReserved() {
    charge();
  });
}
function charge() {
  throw new Error('card declined');
}

process.on('uncaughtException', (error) => console.log(frames(error)));
checkOut();
