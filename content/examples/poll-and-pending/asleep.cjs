const before = process.cpuUsage();

setTimeout(() => {
  const { user, system } = process.cpuUsage(before);
  const ms = (user + system) / 1000;
  console.log(`waited 500 ms, using ${ms.toFixed(1)} ms of CPU`);
}, 500);
