setTimeout(() => console.log('timer'), 10);
process.on('exit', (code) => console.log('exit code', code));

await new Promise((resolve) => setTimeout(resolve, 80));
console.log('settings loaded');

await new Promise(() => {});
console.log('lock acquired');
