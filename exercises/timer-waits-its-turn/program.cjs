function buildReport() {
  const end = performance.now() + 250;
  while (performance.now() < end);
  console.log('report built');
}

setTimeout(() => console.log('spinner shown'), 100);
setTimeout(() => console.log('apology shown'), 300);

buildReport();

setTimeout(() => console.log('survey shown'), 150);
Promise.resolve().then(() => console.log('report cached'));
