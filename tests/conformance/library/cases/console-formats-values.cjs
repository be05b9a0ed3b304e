console.log('%s is %d%% of %i', 'this', 50.5, 7.9, 'extra', -0, 1e21, 10n, null, undefined, Symbol('s'));
console.log('%o', [1, { a: 2 }]);
console.log('%j %O %c.', { a: 1 }, { b: { c: { d: { e: 1 } } } }, 'color: red', '100%');
console.log();
console.log([1, , , 4], new Array(120).fill(7), 'a'.repeat(3), [['x', "it's"]]);
console.log(new Map([[{ k: 1 }, new Set([1, 2])]]), new WeakMap(), new Date(0), /a/gi, Object(1), Object.create(null));
class Job { #id = 1; state = 'new'; static count = 0; get id() { return this.#id; } }
class Retry extends Job {}
console.log(Job, Retry, new Retry(), () => {}, function named() {}, async function later() {}, function* steps() {}, async function* feed() {});
const loop = { name: 'loop', get lazy() { return 1; }, [Symbol('key')]: 2 };
loop.self = loop;
console.log(loop, (function () { return arguments; })(1, 2));
console.log(new Uint8Array([1, 2]), new ArrayBuffer(2), Buffer.from('hi'), new DataView(new ArrayBuffer(1)));
console.log({ [Symbol.for('nodejs.util.inspect.custom')]: () => 'custom' }, (function* () {})(), (async function* () {})());
