import { type Program, STOPPED_EXIT_CODE } from '../trace/index.ts';
import type { BuiltinRuntime } from './runtime.ts';
import { jobScript } from './sandbox/protocol.ts';
import { parseFollowed, parseOrders, parseTrace } from './sandbox/replies.ts';
import { type SandboxHost, Supervisor } from './sandbox/supervisor.ts';

/** Running it fetches the libraries, and compiles the parts of the engine, that most programs use. */
const WARM_UP: Program = {
  entry: 'main.cjs',
  files: {
    'main.cjs':
      'setTimeout(async () => console.log(await 1)); setImmediate(process.nextTick, Date)',
  },
};

/** The built-in runtime on either kind of sandbox. */
export function createBuiltin(host: SandboxHost): BuiltinRuntime {
  const sandbox = new Supervisor(host);
  let warmed = false;

  return {
    name: 'builtin',

    async run(program, { timeoutMs, signal, ...options } = {}) {
      const result = await sandbox.call({ type: 'run', program, options }, { timeoutMs, signal });
      if ('value' in result) {
        const trace = parseTrace(result.value);
        return trace.events ? { ...trace, events: result.events } : trace;
      }
      return { runtime: 'builtin', exitCode: STOPPED_EXIT_CODE, longestBlockMs: null, ...result };
    },

    async orders(program, { timeoutMs, signal, ...options } = {}) {
      const result = await sandbox.call(
        { type: 'orders', program, options },
        { timeoutMs, signal },
      );
      if ('value' in result) return parseOrders(result.value);
      const order = { stdout: [], exitCode: STOPPED_EXIT_CODE, jitterMs: 0, schedule: [] };
      return { complete: false, orders: [{ ...order, stop: result.stop }] };
    },

    async follow(program, stdout, { timeoutMs, signal, ...options } = {}) {
      const limits = { timeoutMs, signal };
      const result = await sandbox.call({ type: 'follow', program, stdout, options }, limits);
      return 'value' in result ? parseFollowed(result.value) : { complete: false };
    },

    async job(name, input, parse, limits = {}) {
      const result = await sandbox.call({ type: 'job', name, input }, limits);
      if ('value' in result) return parse(result.value);
      throw new Error(result.stop.message);
    },

    warm(jobs = []) {
      sandbox.prepare(jobs.map(jobScript));
      if (!warmed && host.keepWarm) this.run(WARM_UP).catch(() => undefined);
      warmed = true;
    },

    close() {
      sandbox.close();
      warmed = false;
    },
  };
}
