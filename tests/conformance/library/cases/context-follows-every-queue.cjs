const { AsyncLocalStorage } = require('async_hooks');
const { Readable } = require('stream');
const request = new AsyncLocalStorage();
const say = (where) => console.log(where, request.getStore());
for (const id of ['a', 'b']) {
  request.run(id, async () => {
    process.nextTick(say, 'tick');
    setImmediate(say, 'immediate');
    setTimeout(say, 60, 'timer');
    Readable.from([1]).on('end', () => say('end')).resume();
    request.exit(() => say('exit'));
    await { then: (resolve) => { say('thenable'); resolve(); } };
    say('await');
  });
}
const restore = request.run('kept', () => AsyncLocalStorage.snapshot());
restore(say, 'snapshot');
say('outside');
