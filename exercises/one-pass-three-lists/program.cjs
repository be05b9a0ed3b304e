function busyFor(ms) {
  const end = performance.now() + ms;
  while (performance.now() < end);
}

setTimeout(() => console.log('lease renewed'), 120);
setTimeout(() => console.log('metrics pushed'), 450);
setTimeout(() => {
  setImmediate(() => console.log('invoice emailed'));
  busyFor(250);
  console.log('invoice drawn');
}, 50);

busyFor(200);
setTimeout(() => console.log('receipt drawn'), 50);
busyFor(100);
