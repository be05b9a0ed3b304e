import { refuse, running } from '../../kernel/index.ts';
import type { Internals } from '../../library/bundle.ts';
import { currentThread, emitOnProcess, hasProcessListener } from '../../loop/index.ts';

interface Errors {
  codes: { ERR_UNKNOWN_SIGNAL: new (signal: unknown) => Error };
}

const HARMLESS = /^SIG(CHLD|CONT|PIPE|URG|WINCH|XFSZ)$/;
const FATAL = /^SIG(ALRM|HUP|INT|KILL|TERM|USR2)$/;
/** A shell reports death by a signal as this plus the signal's number. */
const KILLED = 128;

/** `process.kill`, for a process that signals itself. */
export function killWith(library: Internals): (pid: unknown, signal?: unknown) => boolean {
  const { signals } = (library.binding('constants') as { os: { signals: Record<string, number> } })
    .os;

  return function kill(pid, signal = 'SIGTERM') {
    if (Number(pid) !== process.pid) refuse('process.kill of another process');
    if (signal === 0) return true;
    const found = Object.entries(signals).find((entry) => entry.includes(signal as string));
    if (!found) {
      throw new (library.require('internal/errors') as Errors).codes.ERR_UNKNOWN_SIGNAL(signal);
    }
    const [name, number] = found;
    if (running.thread.id !== 0) refuse('process.kill in a worker');
    const { io, lifetime } = currentThread();
    if (hasProcessListener(name)) {
      // A listener does not hold the loop open, so the signal is lost if nothing else does.
      const run = (): void => void emitOnProcess(name, name, number);
      io.ready({ api: 'process.kill', name, run, context: undefined, last: true });
    } else if (FATAL.test(name)) {
      lifetime.end(KILLED + number, 'terminated');
    } else if (!HARMLESS.test(name)) {
      refuse(`what ${name} does with no listener`);
    }
    return true;
  };
}
