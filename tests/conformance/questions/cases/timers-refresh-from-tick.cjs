const a = setTimeout(() => { console.log('a'); process.nextTick(() => b.refresh()); }, 20);
const b = setTimeout(() => console.log('b'), 20);
const t = Date.now(); while (Date.now() - t < 60);
setTimeout(() => a.refresh() && clearTimeout(b), 100);
