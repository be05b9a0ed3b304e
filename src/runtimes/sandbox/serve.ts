import { type Engine, type LibrarySource, MissingLibrary } from '../../engine/api.ts';
import { createEngine } from '../../engine/index.ts';
import type { Line, Trace } from '../../trace/index.ts';
import { type Answer, type Call, jobScript, libraryScript } from './protocol.ts';
import type { Reply, Request } from './protocol.ts';

type Job = (engine: Engine, input: unknown) => unknown;

/** Lines are sent as printed, to outlive a kill. A flood goes in batches, to spare the page. */
const UNBATCHED_LINES = 1000;
const BATCH_LINES = 250;
/** The page reads a message in one task, and 100,000 events would hold it for 70 ms. */
const BATCH_EVENTS = 5000;

// Taken before any program runs: programs share this realm's built-ins.
const { parse, stringify } = JSON;
const HostFunction = Function;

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
  const reply = (message: Reply) => send(stringify(message));

  function loadJob(name: string): Job {
    const load = HostFunction(`${scripts.get(jobScript(name)) ?? ''}\nreturn job.default;`);
    const job = (load as () => Job)();
    jobs.set(name, job);
    return job;
  }

  function lineSender(): (line: Line) => void {
    let lines: Line[] = [];
    let count = 0;
    return (line) => {
      lines[lines.length] = line;
      if (++count > UNBATCHED_LINES && lines.length < BATCH_LINES) return;
      reply({ type: 'lines', lines });
      lines = [];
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

  function perform(call: Call): unknown {
    switch (call.type) {
      case 'run':
        return sendEvents(engine.run(call.program, { ...call.options, onLine: lineSender() }));
      case 'orders':
        return engine.orders(call.program, call.options);
      case 'follow':
        return engine.follow(call.program, call.stdout, call.options);
      case 'job':
        return (jobs.get(call.name) ?? loadJob(call.name))(engine, call.input);
    }
  }

  function answer(call: Call): Answer {
    try {
      return { type: 'result', value: perform(call), tainted: engine.tainted };
    } catch (error) {
      if (error instanceof MissingLibrary) return { type: 'missing', library: error.library };
      return { type: 'failure', message: error instanceof Error ? error.message : String(error) };
    }
  }

  reply({ type: 'ready' });
  return (message) => {
    const request = parse(message) as Request;
    if (request.type === 'script') scripts.set(request.name, request.text);
    else reply(answer(request));
  };
}
