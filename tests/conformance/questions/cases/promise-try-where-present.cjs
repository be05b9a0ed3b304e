console.log(typeof Promise.try);
const attempt = Promise.try?.bind(Promise) ?? ((f, ...a) => new Promise((r) => r(f(...a))));
attempt((x) => { console.log('now', x); return x; }, 1).then((v) => console.log('value', v));
attempt(async () => 2).then((v) => console.log('async', v));
attempt(() => { throw 3; }).catch((v) => console.log('threw', v));
Promise.resolve().then(() => console.log('a')).then(() => console.log('b')).then(() => console.log('c'));
