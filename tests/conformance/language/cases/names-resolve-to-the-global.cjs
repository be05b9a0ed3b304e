/* eslint-disable no-undef, no-delete-var, no-with */
console.log(typeof undeclared, typeof setTimeout);
implicit = 1;
[first, { second = 3 }] = [2, {}];
for (key in { k: 1 });
console.log(globalThis.implicit, first, second, key, { implicit });
console.log(delete implicit, typeof implicit);
console.log((function () { return this === globalThis; })());
console.log((function () { 'use strict'; return this; })());
console.log(Function('return this')() === globalThis, (0, eval)('this') === globalThis);

const real = setTimeout;
globalThis.setTimeout = (callback) => real(callback, 1, 'wrapped');
setTimeout(console.log);

{
  function inBlock() { return 'hoisted'; }
}
with ({ inWith: 4 }) console.log(inWith, inBlock());
const local = 5;
console.log(eval('local + 1'), eval('(async () => local)()') instanceof Promise);
const yield = 6;
(async () => console.log({ yield }, await yield))();
