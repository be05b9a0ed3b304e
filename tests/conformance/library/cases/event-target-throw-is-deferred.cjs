process.on('uncaughtException', (error) => console.log('uncaught', error.message));
const target = new EventTarget();
target.addEventListener('go', () => { throw new Error('first'); });
target.addEventListener('go', (event) => console.log('second', event.detail), { once: true });
target.addEventListener('go', async () => { throw new Error('third'); });
console.log(target.dispatchEvent(new CustomEvent('go', { detail: 1 })));
setImmediate(() => console.log('immediate'));
