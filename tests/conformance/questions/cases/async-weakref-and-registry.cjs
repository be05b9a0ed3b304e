const registry = new FinalizationRegistry(() => console.log('collected'));
const kept = { n: 1 };
registry.register(kept, 'x');
const ref = new WeakRef(kept);
setTimeout(() => console.log(ref.deref(), kept.n), 5);
