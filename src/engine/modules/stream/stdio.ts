import type { Readable, Writable } from 'node:stream';
import { running } from '../../kernel/index.ts';
import type { Internals } from '../../library/bundle.ts';
import type { ConsoleState } from '../../library/console.ts';

type Name = 'stdout' | 'stderr';

/** One thread's standard streams. Output goes to a pipe, which Linux writes to at once. */
export function stdio(library: Internals): object {
  const stream = library.require('stream') as {
    Readable: typeof Readable;
    Writable: typeof Writable;
  };

  /** Pipes that the program has ended, as `pipeline` does. The console ignores their errors. */
  const shut = new Set<Name>();

  function output(name: Name, fd: number): Writable {
    let decoder: InstanceType<typeof TextDecoder> | undefined;
    const writable = new stream.Writable({
      decodeStrings: false,
      write(chunk: string | Uint8Array, encoding, done) {
        if (shut.has(name)) {
          const fields = { errno: -32, code: 'EPIPE', syscall: 'write' };
          done(Object.assign(new Error('write EPIPE'), fields));
          return;
        }
        if (typeof chunk === 'string' && /^utf-?8$/.test(encoding)) {
          running.thread.write(name, chunk);
        } else {
          const bytes =
            typeof chunk === 'string'
              ? (library.global('Buffer') as typeof Buffer).from(chunk, encoding)
              : chunk;
          decoder ??= new TextDecoder('utf-8', { ignoreBOM: true });
          running.thread.write(name, decoder.decode(bytes, { stream: true }));
        }
        done();
      },
      final(done) {
        shut.add(name);
        running.thread.io.pending({ api: `process.${name}`, name: 'finish', run: () => done() });
      },
      // Node lets no program close its standard streams.
      destroy(error, done) {
        done(error);
        (this as Writable & { _undestroy(): void })._undestroy();
      },
    });
    // A pipe is a socket. One that is never read has no text to decode, and does not hold the loop.
    const unchanged = (): Writable => writable;
    const socket = { setEncoding: unchanged, ref: unchanged, unref: unchanged };
    return Object.assign(writable, socket, { fd, _isStdio: true });
  }

  /** Standard input is empty, and its end is found in poll. */
  function input(): Readable {
    const readable = new stream.Readable({
      // Node never closes the descriptor of a file that is standard input.
      autoDestroy: false,
      read() {
        const run = () => void readable.push(null);
        const span = { min: 0, usual: 0.1, max: 0.5 };
        running.thread.io.arrive({ api: 'process.stdin', name: 'end', run }, span);
      },
    });
    return Object.assign(readable, { fd: 0 });
  }

  const outputs = { stdout: output('stdout', 1), stderr: output('stderr', 2) };
  let stdin: Readable | undefined;
  (library.require('internal/console/state') as () => ConsoleState)().write = (name, text) => {
    const target = outputs[name];
    if (shut.has(name) || target.writableEnded) return;
    const usual = target.write === stream.Writable.prototype.write && !target.writableCorked;
    if (usual) running.thread.write(name, text);
    else target.write(text);
  };
  return {
    ...outputs,
    get stdin() {
      return (stdin ??= input());
    },
  };
}
