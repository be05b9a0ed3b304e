const util = require('util');
const inner = new Promise((r) => setTimeout(r, 5, { deep: { er: { est: 1 } } }));
const outer = Promise.resolve().then(() => inner);
const bad = Promise.reject(404); bad.catch(() => {});
outer.cancel = function cancel() {};
console.log(outer, bad, new Map([['k', bad]]), Object.keys(inner), Reflect.ownKeys(Promise.resolve()));
console.log('%o %s %j', Promise.resolve(1), Promise.resolve(2), Promise.resolve(3));
outer.then(() => console.log(outer, util.types.isPromise(outer), util.types.isAsyncFunction(async () => {})));
console.log(Promise, Promise.resolve, String(Promise.all));
