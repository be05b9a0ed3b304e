import { type Engine, type LibrarySource, MissingLibrary, type Watcher } from '../../engine/api.ts';
import { createEngine } from '../../engine/index.ts';
import type { Line, Trace } from '../../trace/index.ts';
import { encode } from './encode.ts';
import { type Answer, type Call, jobScript, libraryScript } from './protocol.ts';
import type { Reply, Request } from './protocol.ts';

type Job = (engine: Engine, input: unknown) => unknown;

/** Lines are sent as printed, to outlive a kill. Later ones wait for a spell of computation. */
const UNBATCHED_LINES = 20;
/** The page reads a message in one task, and 100,000 events would hold it for 70 ms. */
const BATCH_EVENTS = 5000;

// Taken before any program runs: programs share this realm's built-ins.
const { parse } = JSON;
const HostFunction = Function;

function faultOf(error: unknown): Answer {
  if (error instanceof MissingLibrary) return { type: 'missing', library: error.library };
  return { type: 'failure', message: error instanceof Error ? error.message : String(error) };
}

/**
 * The inside of the sandbox, alike in the page's worker and the CLI's child.
 * @param readLibrary for a sandbox that can read libraries without being sent them
 * @returns the function that handles one request
 */
export function serve(
  send: (message: string) => void,
  readLibrary?: LibrarySource,
): (message: string) => void {
  const scripts = new Map<string, string>();
  const jobs = new Map<string, Job>();
  const engine = createEngine(readLibrary ?? ((name) => scripts.get(libraryScript(name))));
  const reply = (message: Reply) => send(encode(message));

  function loadJob(name: string): Job {
    const load = HostFunction(`${scripts.get(jobScript(name)) ?? ''}\nreturn job.default;`);
    const job = (load as () => Job)();
    jobs.set(name, job);
    return job;
  }

  function lineSender(): Watcher {
    let lines: Line[] = [];
    let count = 0;
    const flush = (): void => {
      if (lines.length === 0) return;
      reply({ type: 'lines', lines });
      lines = [];
    };
    return {
      onLine(line) {
        lines[lines.length] = line;
        if (++count <= UNBATCHED_LINES) flush();
      },
      onBusy: flush,
    };
  }

  function sendEvents(trace: Trace): Trace {
    const { events } = trace;
    if (!events) return trace;
    for (let at = 0; at < events.length; at += BATCH_EVENTS) {
      reply({ type: 'events', events: events.slice(at, at + BATCH_EVENTS) });
    }
    return { ...trace, events: [] };
  }

  function perform(call: Call, finish: (value: unknown) => void): unknown {
    switch (call.type) {
      case 'run': {
        const watcher = { ...lineSender(), onEnd: call.options.record ? undefined : finish };
        return sendEvents(engine.run(call.program, call.options, watcher));
      }
      case 'orders':
        return engine.orders(call.program, call.options);
      case 'follow':
        return engine.follow(call.program, call.stdout, call.options);
      case 'job': {
        const job = jobs.get(call.name) ?? loadJob(call.name);
        return engine.inSeries(() => job(engine, call.input));
      }
    }
  }

  function answer(call: Call): void {
    let answered = false;
    const once = (message: Answer): void => {
      if (answered) return;
      const text = encode(message);
      answered = true;
      send(text);
    };
    const finish = (value: unknown): void => once({ type: 'result', value });
    try {
      finish(perform(call, finish));
    } catch (error) {
      once(faultOf(error));
    }
    // Now, since this realm may be unable to read another request.
    if (engine.tainted) reply({ type: 'tainted' });
  }

  reply({ type: 'ready' });
  return (message) => {
    if (engine.tainted) return;
    const request = parse(message) as Request;
    if (request.type === 'script') scripts.set(request.name, request.text);
    else answer(request);
  };
}
