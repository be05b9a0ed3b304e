const util = require('util');
console.log(util.inspect({ a: { b: { c: { d: 1 } } } }, { depth: null, compact: false }), util.format('%s', class A {}));
console.log(util.isDeepStrictEqual([NaN], [NaN]), util.types.isPromise(Promise.resolve()), util.types.isAsyncFunction(async () => {}), util.styleText('red', 'plain'));
process.on('warning', (warning) => console.log(warning.name, warning.message));
const old = util.deprecate(() => 'still works', 'use the new one');
console.log(old(), old(), util.getSystemErrorName(-2));
util.inspect.defaultOptions.depth = 0;
console.log({ a: { b: 1 } });
