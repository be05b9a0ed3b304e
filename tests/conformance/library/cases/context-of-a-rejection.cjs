const { AsyncLocalStorage: A } = require('async_hooks');
const a = new A();
process.on('unhandledRejection', () => console.log('ur', a.getStore()));
let rej;
a.run('made', () => new Promise((_, r) => (rej = r)));
a.run('rej', () => rej(1));
const t = a.run('t', () => setTimeout(() => console.log(a.getStore()), 5));
a.run('refresh', () => t.refresh());
async function f() {
  a.enterWith('inner');
  await 0;
}
setTimeout(async () => {
  await f();
  console.log('caller', a.getStore());
  setTimeout(() => console.log('n', a.getStore()));
}, 80);
setTimeout(() => console.log('sibling', a.getStore()), 80);
