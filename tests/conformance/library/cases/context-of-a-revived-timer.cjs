const a = new (require('async_hooks').AsyncLocalStorage)();
const t = a.run('old', () =>
  setTimeout(() => {
    console.log(a.getStore());
  }, 5),
);
setTimeout(() => a.run('new', () => t.refresh()), 80);
