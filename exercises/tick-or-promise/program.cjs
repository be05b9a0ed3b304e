setTimeout(() => console.log('email sent'), 0);

Promise.resolve().then(() => console.log('card charged'));

process.nextTick(() => console.log('stock checked'));

console.log('order received');
