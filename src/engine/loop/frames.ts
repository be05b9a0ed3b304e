/** The frames that Node leaves at the bottom of a stack trace, by where a callback ran. */
export const FRAMES = {
  none: [],
  script: [
    'Module._compile (node:internal/modules/cjs/loader)',
    'Module.load (node:internal/modules/cjs/loader)',
    'node:internal/main/run_main_module',
  ],
  module: ['ModuleJob.run (node:internal/modules/esm/module_job)'],
  tick: ['process.processTicksAndRejections (node:internal/process/task_queues)'],
  microtask: [],
  timer: ['listOnTimeout (node:internal/timers)', 'process.processTimers (node:internal/timers)'],
  immediate: ['process.processImmediate (node:internal/timers)'],
} as const;
