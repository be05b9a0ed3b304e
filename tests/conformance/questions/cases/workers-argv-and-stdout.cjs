const { Worker } = require('worker_threads');
const w = new Worker('console.log(process.argv.slice(2), process.env.MODE); process.exitCode = 4', { eval: true, argv: ['x', 1], env: { MODE: 'm' }, stdout: true });
w.stdout.on('data', (d) => console.log('captured', `${d}`.trim()));
w.on('exit', (c) => setTimeout(console.log, 60, c));
