const a = new (require('async_hooks').AsyncLocalStorage)();
const sleep = (ms) => new Promise((r) => setTimeout(r, ms));
async function login(u) {
  await sleep(10);
  a.enterWith(u);
}
async function req(u, ms) {
  await login(u);
  await sleep(ms);
  console.log(u, a.getStore());
}
req('ann', 150);
req('bob', 60);
setTimeout(() => req('cy', 1), 250);
