const fs = require('fs'); fs.write(1, 'async\n', () => {}); fs.writeSync(1, 'sync\n'); console.log('log');
