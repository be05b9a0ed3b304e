import { refusals, running } from '../../kernel/index.ts';
import type { Bundle } from '../../library/bundle.ts';

// The modelled machine is the same for every learner.
const CORES = 4;
const MEMORY = 8 * 2 ** 30;

export default {
  node: ['os'],
  bindings: {
    credentials: () => ({ getTempDir: () => '/tmp' }),
    os: () => ({
      getOSInformation: () => ['Linux', '#1 SMP', '6.1.0', 'x86_64'],
      getAvailableParallelism: () => CORES,
      getCPUs: () =>
        Array.from({ length: CORES }, () => ['Modelled CPU', 3000, 0, 0, 0, 0, 0]).flat(),
      getTotalMem: () => MEMORY,
      getFreeMem: () => MEMORY / 2,
      getHomeDirectory: () => '/home/learner',
      getHostname: () => 'localhost',
      getLoadAvg: () => undefined,
      getUptime: () => 3600 + running.thread.clock.now / 1000,
      isBigEndian: false,
    }),
  },
  globals: {
    navigator: ({ major }) => ({
      hardwareConcurrency: CORES,
      language: 'en-US',
      languages: ['en-US'],
      platform: 'Linux x86_64',
      ...(major >= 24 && { locks: refusals('navigator.locks', 'query request') }),
      userAgent: `Node.js/${String(major)}`,
    }),
  },
} satisfies Bundle;
