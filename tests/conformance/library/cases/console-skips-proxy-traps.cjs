const watched = new Proxy({ a: 1 }, { get(target, key) { console.log('get', key); return target[key]; } });
console.log(watched);
console.log(watched.a, require('util').types.isProxy(watched));
