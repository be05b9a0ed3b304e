const { Worker, isMainThread } = require('node:worker_threads');
if (isMainThread) {
  const { emit } = process;
  process.emit = function (name, ...args) {
    if (name === 'exit' || name === 'beforeExit') console.log('hook', name);
    return emit.call(this, name, ...args);
  };
  new Worker(__filename);
}
