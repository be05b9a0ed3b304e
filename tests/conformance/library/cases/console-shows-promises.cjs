const rejected = Promise.reject(7);
rejected.catch(() => {});
const later = Promise.resolve(1).then((n) => ({ n }));
class Task extends Promise {}
console.log(Promise.resolve('done'), new Promise(() => {}), rejected, later, Task.resolve([1]), Promise);
console.log((async () => {})(), Promise.all([]), Promise.withResolvers().promise);
setImmediate(() => console.log(later));
Promise.allSettled([later, rejected]).then(console.log);
