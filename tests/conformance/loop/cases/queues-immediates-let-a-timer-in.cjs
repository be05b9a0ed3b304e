let stop = false, spins = 0;
setTimeout(() => { stop = true; console.log('timer'); }, 20);
(function spin() { if (stop) return console.log('stopped', spins > 0); spins++; setImmediate(spin); })();
