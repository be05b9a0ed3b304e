/* eslint-disable constructor-super */
const { types } = require('node:util');

async function declared(a, b) { return a + b; }
const arrow = async x => x;
class Holder {
  async #secret() { return await 'secret'; }
  static async *stream() {}
  async ['comp' + 'uted']() { return this.#secret(); }
}
for (const fn of [declared, arrow, Holder.stream, Holder.prototype.computed]) {
  console.log(fn, fn.length, fn.constructor.name, 'prototype' in fn, types.isAsyncFunction(fn));
  console.log(String(fn));
}
const AsyncFunction = declared.constructor;
new AsyncFunction('a', 'return await a + 1')(1).then(console.log);
new Holder().computed().then(console.log);
Array.fromAsync([Promise.resolve(1), 2], async (n) => n * 2).then(console.log);
(async function again(n) { return n ? again(n - 1) : 'recursed'; })(2).then(console.log);

class Derived extends Holder {
  constructor() {
    const init = async () => {
      super();
      console.log(new.target.name, arguments.length, await super.computed());
    };
    init();
  }
}
new Derived(1, 2);
