import { refuse, refused } from '../../kernel/index.ts';
import type { Bundle, Internals } from '../../library/bundle.ts';
import { currentThread, waited } from '../../loop/index.ts';
import { killWith } from './signals.ts';

interface Errors {
  codes: Record<
    'ERR_INVALID_ARG_TYPE' | 'ERR_UNCAUGHT_EXCEPTION_CAPTURE_ALREADY_SET',
    new (...args: unknown[]) => Error
  >;
}

interface CpuUsage {
  user: number;
  system: number;
}

function cpuUsage(since?: CpuUsage): CpuUsage {
  const thread = currentThread();
  return {
    user: Math.round((thread.busy - thread.local(waited).ms) * 1000) - (since?.user ?? 0),
    system: 0,
  };
}

function getActiveResourcesInfo(): string[] {
  const { timers, immediates, io, pool, arrivals, pipes, id } = currentThread();
  if (id !== 0 || io.handles + io.closeCalls.length + pool.busy + arrivals.holding > 0) {
    refuse('process.getActiveResourcesInfo while I/O, a port or a worker is active');
  }
  return [
    ...Array<string>(pipes.size).fill('PipeWrap'),
    ...Array<string>(timers.referenced).fill('Timeout'),
    ...Array<string>(immediates.referenced).fill('Immediate'),
  ];
}

function rareMethods(library: Internals): object {
  const { codes } = library.require('internal/errors') as Errors;
  return {
    kill: killWith(library),
    memoryUsage: refused(
      'process.memoryUsage (to see what a stream is holding, print its writableLength)',
    ),
    cpuUsage,
    threadCpuUsage: cpuUsage,
    getActiveResourcesInfo,
    hasUncaughtExceptionCaptureCallback: (): boolean => currentThread().lifetime.capture !== null,
    setUncaughtExceptionCaptureCallback(capture: unknown): void {
      const { lifetime } = currentThread();
      if (capture !== null && typeof capture !== 'function')
        throw new codes.ERR_INVALID_ARG_TYPE('fn', ['Function', 'null'], capture);
      if (capture && lifetime.capture) throw new codes.ERR_UNCAUGHT_EXCEPTION_CAPTURE_ALREADY_SET();
      lifetime.capture = capture as typeof lifetime.capture;
    },
  };
}

/** The methods of `process` that few programs call. */
export default { modules: { 'internal/process/rare-methods': rareMethods } } satisfies Bundle;
