console.log('a begins');
await new Promise((resolve) => setTimeout(resolve, 10));
export let count = 0;
export function bump() { count++; }
console.log('a ends');
