const a = new BroadcastChannel('c'), b = new BroadcastChannel('c');
b.onmessage = (e) => { console.log('b', e.data); a.close(); b.close(); };
a.onmessage = () => console.log('never');
a.postMessage({ n: 1 });
process.nextTick(() => console.log('tick'));
