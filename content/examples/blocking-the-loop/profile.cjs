const { execFile } = require('node:child_process');
const fs = require('node:fs');

const target = require.resolve('./_sign-ups.cjs');
const flags = ['--cpu-prof', '--cpu-prof-name=run.cpuprofile'];

let beats = 0;
const heartbeat = setInterval(() => beats++, 10);

execFile(process.execPath, [...flags, target], (error) => {
  clearInterval(heartbeat);
  if (error) throw error;

  const { nodes } = JSON.parse(fs.readFileSync('run.cpuprofile'));
  const [top] = nodes.sort((a, b) => b.hitCount - a.hitCount);
  console.log(`busiest function: ${top.callFrame.functionName}`);
  console.log(`heartbeats while the child ran: ${beats}`);
});
