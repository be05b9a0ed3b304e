const block = (ms) => { const end = performance.now() + ms; while (performance.now() < end); };
const a = setTimeout(() => console.log('A'), 10);
setTimeout(() => console.log('B'), 90);
block(150);
setTimeout(() => console.log('C'), 10);
clearTimeout(a);
block(30);
