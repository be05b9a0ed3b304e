Promise.resolve().then(() => console.log('promise')); process.nextTick(() => console.log('tick')); export const value = 1;
