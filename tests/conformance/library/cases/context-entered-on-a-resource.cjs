const { AsyncLocalStorage: A, AsyncResource: R } = require('async_hooks');
const a = new A();
const f = R.bind((n) => {
  console.log(a.getStore());
  a.enterWith(n);
});
f(1);
f(2);
console.log(a.getStore());
