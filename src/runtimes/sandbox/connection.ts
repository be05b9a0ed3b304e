import type { Line, LoopEvent, Stop } from '../../trace/index.ts';
import type { Answer, Call, Reply, Request } from './protocol.ts';
import { parseReply } from './replies.ts';

export interface ChannelListener {
  onMessage: (message: string) => void;
  /** The sandbox died. `stop` is given when the program is to blame. */
  onCrash: (message: string, stop?: Stop) => void;
}

/** A way to one sandbox: a worker in a frame, or a child process. */
export interface Channel {
  send(message: string): void;
  /** Ends the sandbox, whatever it is doing. */
  close(): void;
}

export type OpenChannel = (listener: ChannelListener) => Promise<Channel>;

export type Outcome = Answer | { type: 'stopped'; stop: Stop };

/** One sandbox, from its start to its end. It serves one call at a time. */
export class Connection {
  /** The scripts it has been sent. */
  readonly scripts = new Set<string>();
  /** What the current call has printed. */
  lines: Line[] = [];
  /** What the current call has recorded. */
  events: LoopEvent[] = [];
  readonly ready: Promise<Channel>;
  closed = false;
  readonly #channel: Promise<Channel>;
  #tainted = false;
  #settle: (outcome: Outcome) => void = () => undefined;

  constructor(open: OpenChannel) {
    let onReady: () => void;
    const started = new Promise<void>((resolve, reject) => {
      onReady = resolve;
      this.#settle = (outcome) => {
        const cause = outcome.type === 'failure' ? ` ${outcome.message}` : '';
        reject(new Error(`The built-in runtime could not start.${cause}`));
      };
    });
    this.#channel = open({
      onMessage: (message) => {
        const reply = this.#parse(message);
        if (reply.type === 'ready') onReady();
        else if (reply.type === 'lines') this.lines.push(...reply.lines);
        else if (reply.type === 'events') this.events.push(...reply.events);
        else {
          this.#tainted ||= reply.type === 'tainted';
          this.#settle(reply);
        }
      },
      onCrash: (message, stop) => {
        this.#settle(stop ? { type: 'stopped', stop } : { type: 'failure', message });
        this.close();
      },
    });
    this.ready = Promise.all([this.#channel, started]).then(([channel]) => channel);
  }

  async sendScript(name: string, text: string): Promise<void> {
    if (this.scripts.has(name)) return;
    this.scripts.add(name);
    await this.#send({ type: 'script', name, text });
  }

  call(call: Call): Promise<Outcome> {
    this.lines = [];
    this.events = [];
    if (this.#tainted) return Promise.resolve({ type: 'tainted' });
    return new Promise((resolve, reject) => {
      if (this.closed) throw new Error('The sandbox was closed.');
      this.#settle = resolve;
      this.#send(call).catch(reject);
    });
  }

  close(): void {
    this.closed = true;
    this.#settle({ type: 'failure', message: 'The sandbox was closed.' });
    this.#channel.then((channel) => channel.close()).catch(() => undefined);
  }

  async #send(request: Request): Promise<void> {
    (await this.ready).send(JSON.stringify(request));
  }

  #parse(message: string): Reply {
    try {
      return parseReply(JSON.parse(message));
    } catch {
      return { type: 'failure', message: 'The sandbox sent a reply that is not valid.' };
    }
  }
}
