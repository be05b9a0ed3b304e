const fs = require('fs');
fs.writeFileSync('word', 'full');
const buffer = Buffer.from('----');
fs.read(fs.openSync('word', 'r'), buffer, 0, 4, 0, () => console.log(`in the callback: ${buffer}`));
for (const end = Date.now() + 20; Date.now() < end; );
console.log(`after the block: ${buffer}`);
