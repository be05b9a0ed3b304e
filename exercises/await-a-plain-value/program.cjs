const cache = new Map([['tea', 3]]);

async function quote(item) {
  console.log('quote requested');
  const price = await cache.get(item);
  console.log('price found');
  await price;
  console.log('quote ready');
}

quote('tea');
Promise.resolve().then(() => console.log('visit counted'));
console.log('spinner shown');
