import { refusals, refused, ROOT, running } from '../kernel/index.ts';
import { currentThread } from '../loop/current.ts';
import { nextTick } from '../loop/timer-api.ts';
import { makeEmitter, type Emitter } from './events.ts';
import { RELEASES } from './releases.ts';
import { emitWarning, PID, validate } from './reports.ts';

const EXECUTABLE = '/usr/local/bin/node';
/** `hrtime` counts from an arbitrary time in the past. */
const HRTIME_ORIGIN_MS = 5e6;

/** Loaded on first use. */
const RARE = [
  'cpuUsage',
  'getActiveResourcesInfo',
  'hasUncaughtExceptionCaptureCallback',
  'kill',
  'memoryUsage',
  'setUncaughtExceptionCaptureCallback',
  'threadCpuUsage',
];
const REFUSED = `abort availableMemory binding chdir constrainedMemory dlopen execve getgid
  getuid loadEnvFile openStdin reallyExit ref resourceUsage umask unref _getActiveHandles
  _getActiveRequests _tickCallback`;
const REFUSED_FIELDS = ['config', 'mainModule', 'report'];

const nanoseconds = (): number =>
  Math.round((running.thread.clock.read() + HRTIME_ORIGIN_MS) * 1e6);

function hrtime(since?: [number, number]): [number, number] {
  const total = nanoseconds() - (since ? since[0] * 1e9 + since[1] : 0);
  return [Math.floor(total / 1e9), total % 1e9];
}
hrtime.bigint = (): bigint => BigInt(nanoseconds());

function setExitCode(code: unknown): void {
  const value =
    typeof code === 'string' && code !== '' && !Number.isNaN(Number(code)) ? Number(code) : code;
  if (value !== undefined && value !== null && !Number.isInteger(value))
    validate('Integer', value, 'code');
  currentThread().lifetime.exitCode = (value ?? undefined) as number | undefined;
}

export const argv = (): string[] => [EXECUTABLE];
const execArgv = (): string[] => [];

/** The environment holds only strings. */
const env = (): Record<string, string> =>
  new Proxy(running.thread.env, {
    set: (target, key, value) => Reflect.set(target, key, String(value)),
  });

/** One `process` serves every thread of every run: all that can change is behind an accessor. */
export function createProcess(
  stdio: (descriptor: 0 | 1 | 2) => unknown,
  builtin: (id: string) => unknown,
): object {
  const process: Record<string | symbol, unknown> = {
    ...refusals('process', REFUSED),
    title: 'node',
    pid: PID,
    ppid: 1,
    platform: 'linux',
    arch: 'x64',
    execPath: EXECUTABLE,
    argv0: 'node',
    release: { name: 'node' },
    features: {},
    get version(): string {
      return `v${RELEASES[running.rules.node]}`;
    },
    get versions(): object {
      return { node: RELEASES[running.rules.node], uv: '1.52.1' };
    },
    get argv(): string[] {
      return running.thread.local(argv);
    },
    get execArgv(): string[] {
      return running.thread.local(execArgv);
    },
    get env(): object {
      return running.thread.local(env);
    },
    get exitCode(): number | undefined {
      return currentThread().lifetime.exitCode;
    },
    set exitCode(code: unknown) {
      setExitCode(code);
    },
    get _exiting(): boolean {
      return currentThread().lifetime.exiting;
    },
    get stdin(): unknown {
      return stdio(0);
    },
    get stdout(): unknown {
      currentThread().pipes.add('stdout');
      return stdio(1);
    },
    get stderr(): unknown {
      currentThread().pipes.add('stderr');
      return stdio(2);
    },
    exit(code?: unknown): never {
      if (code !== undefined) setExitCode(code);
      return currentThread().lifetime.exit();
    },
    cwd: (): string => ROOT,
    uptime: (): number => running.thread.clock.read() / 1000,
    getBuiltinModule: builtin,
    nextTick,
    emitWarning,
    hrtime,
    [Symbol.toStringTag]: 'process',
  };
  makeEmitter(process);
  for (const name of RARE) {
    process[name] = (...args: unknown[]): unknown =>
      (running.thread.require('internal/process/rare-methods') as Emitter)[name]?.(...args);
  }
  Object.assign(process.memoryUsage as object, { rss: process.memoryUsage });
  for (const name of REFUSED_FIELDS) {
    Object.defineProperty(process, name, { get: refused(`process.${name}`) });
  }
  return process;
}
