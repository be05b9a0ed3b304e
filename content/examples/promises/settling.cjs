let markReady;
const ready = new Promise((resolve) => (markReady = resolve));

ready.then(() => console.log('cache warmed'));

setTimeout(() => {
  markReady();
  console.log('connection opened');
}, 10);

setTimeout(() => console.log('request handled'), 10);
