const { Worker } = require('node:worker_threads');
new Worker("throw Object.assign(new RangeError('inside'), { code: 'E_IN' })", { eval: true })
  .on('error', (error) => console.log(error.name, error.message, error.code))
  .on('exit', (code) => {
    console.log('exit', code);
    new Worker("process.exit(3)", { eval: true }).on('error', () => console.log('never')).on('exit', (next) => console.log('exit', next));
  });
