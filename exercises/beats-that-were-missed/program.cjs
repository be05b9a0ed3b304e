const regions = ['north', 'south', 'east', 'west', 'centre'];

const rota = setInterval(() => {
  console.log(`${regions.shift()} checked`);
}, 200);

setTimeout(() => {
  clearInterval(rota);
  console.log(`skipped: ${regions.join(' ') || 'nothing'}`);
}, 1000);

const end = performance.now() + 700;
while (performance.now() < end);
console.log('maps loaded');
