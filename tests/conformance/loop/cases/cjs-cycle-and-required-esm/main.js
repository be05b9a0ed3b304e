exports.early = true;
console.log(require('./other'), require.main === module);
console.log(require('./modern.mjs').value);
try { require('./waits.mjs'); } catch (error) { console.log(error.code); }
try { require('left-pad'); } catch (error) { console.log(error.code); }
