const { AsyncLocalStorage: A } = require('async_hooks');
const a = new A();
async function auth() {
  await null;
  a.enterWith('user');
}
async function h() {
  await auth();
  console.log(a.getStore());
}
h();
let n = 0;
const i = setInterval(() => {
  console.log('i', a.getStore());
  a.enterWith(n);
  if (++n == 3) clearInterval(i);
}, 20);
