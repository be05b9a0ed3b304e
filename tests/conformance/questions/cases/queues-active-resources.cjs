const t = setTimeout(() => console.log(mine()), 60);
const mine = () => process.getActiveResourcesInfo().filter((r) => !/Pipe|TTY/.test(r));
setImmediate(() => console.log(mine()));
setInterval(() => {}, 1000).unref();
console.log(mine());
