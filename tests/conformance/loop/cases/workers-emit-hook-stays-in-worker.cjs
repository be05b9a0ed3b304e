const { Worker, isMainThread } = require('node:worker_threads');
if (isMainThread) new Worker(__filename);
else {
  const { emit } = process;
  process.emit = function (name, ...args) {
    if (name === 'exit') console.log('hook', name);
    return emit.call(this, name, ...args);
  };
}
