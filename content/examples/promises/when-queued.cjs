let finishSlow;
const slow = new Promise((resolve) => (finishSlow = resolve));
const cached = Promise.resolve();

slow.then(() => console.log('slow: attached first'));
cached.then(() => console.log('cached: attached second'));
finishSlow();
cached.then(() => console.log('cached: attached third'));

console.log('script over');
