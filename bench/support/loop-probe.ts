// Loaded into a server under test. Each SIGUSR2 prints its loop delay since the last one.
import { monitorEventLoopDelay } from 'node:perf_hooks';

const delay = monitorEventLoopDelay({ resolution: 1 });
delay.enable();
process.on('SIGUSR2', () => {
  console.log(`loop delay ${delay.percentile(99) / 1e6} ${delay.max / 1e6}`);
  delay.reset();
});
