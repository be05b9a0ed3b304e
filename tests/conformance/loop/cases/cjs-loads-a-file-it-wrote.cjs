const fs = require('node:fs');
const { Worker } = require('node:worker_threads');
fs.writeFileSync('made.cjs', "console.log('loaded', require.main === module)");
require('./made.cjs');
new Worker('./made.cjs');
