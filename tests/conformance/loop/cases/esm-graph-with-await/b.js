console.log('b'); process.nextTick(() => console.log('tick of b')); await 0; console.log('b resumed');
