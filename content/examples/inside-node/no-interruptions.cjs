let cancelled = false;

setTimeout(() => {
  cancelled = true;
  console.log('cancel requested');
}, 50);

const until = Date.now() + 200;
while (!cancelled && Date.now() < until);

console.log(cancelled ? 'stopped early' : 'ran the full 200 ms');
