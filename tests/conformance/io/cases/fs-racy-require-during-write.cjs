const fs = require('fs'); fs.writeFile('c.json', '{"a":1}', () => console.log('written'));
try { console.log(require('./c.json')); } catch (e) { console.log(e.code ?? e.name); }
