setTimeout(() => console.log('send receipt'), 0);

Promise.resolve().then(() => {
  console.log('charge card');
});

process.nextTick(() => console.log('reserve stock'));

console.log('take order');
