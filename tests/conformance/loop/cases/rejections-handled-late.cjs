process.on('unhandledRejection', (reason) => {
  console.log('unhandled', reason);
  second.catch(() => console.log('caught second'));
});
process.on('rejectionHandled', (promise) => console.log('handled', promise));
const first = Promise.reject('first');
const second = Promise.reject('second');
setTimeout(() => first.catch(() => console.log('caught first')), 10);
