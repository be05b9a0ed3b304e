process.removeAllListeners('warning'); // To print only their names.
process.on('warning', ({ name }) => console.log(name));

setTimeout(() => console.log('negative delay fired'), -5);
setTimeout(() => console.log('NaN delay fired'), NaN);
