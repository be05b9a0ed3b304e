const { execFile } = require('node:child_process');

const args = ['--trace-gc', require.resolve('./_hoarder.cjs')];

execFile(process.execPath, args, (error, trace) => {
  if (error) throw error;
  for (const kind of ['Scavenge', 'Mark-Compact']) {
    const pauses = trace
      .split('\n')
      .filter((line) => line.includes(kind))
      .map((line) => Number(/([\d.]+) \/ [\d.]+ ms/.exec(line)[1]));
    const total = pauses.reduce((sum, ms) => sum + ms, 0).toFixed(0);
    console.log(`${kind}: ${pauses.length}, ${total} ms in all`);
  }
});
