const block = (ms) => { const end = performance.now() + ms; while (performance.now() < end); };
setTimeout(() => { console.log('first'); process.nextTick(() => second.refresh()); }, 5);
const second = setTimeout(() => console.log('second'), 5);
setTimeout(() => console.log('third'), 5);
block(20);
