import { createParser } from 'eventsource-parser';
import { HEARTBEAT_MS } from './protocol.ts';

const REQUEST_TIMEOUT_MS = 60_000;
const MAX_RETRY_MS = 8_000;

/** The class server's own refusal. Its message is for the user. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** No answer came from the class server: it is down, or the network or a proxy is in the way. */
export class Unreachable extends Error {
  /** The status that something else answered with. */
  readonly status: number | undefined;

  constructor(status?: number) {
    super('The class server cannot be reached. Check your connection and try again.');
    this.status = status;
  }
}

export type Connection = 'connecting' | 'live' | 'offline' | 'signed-out';

/** Calls the class server as the holder of one token, which travels only in a header. */
export class ClassClient {
  readonly #api: string;
  readonly #headers: Record<string, string>;

  constructor(api: string, token?: string) {
    this.#api = api;
    this.#headers = token ? { Authorization: `Bearer ${token}` } : {};
  }

  async call<Reply = void>(method: string, path: string, body?: unknown): Promise<Reply> {
    const response = await this.#send(path, {
      method,
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
      ...(body !== undefined && { body: JSON.stringify(body) }),
    });
    return response.json().catch(() => {
      throw new Unreachable(response.status);
    }) as Promise<Reply>;
  }

  /**
   * Follows a stream of events, reconnecting until stopped or signed out. `EventSource` cannot send
   * a header, and a token in its address would end up in a proxy's log.
   */
  follow(
    path: string,
    onEvent: (event: never) => void,
    onState: (state: Connection) => void,
  ): () => void {
    let stopped = false;
    let controller = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    let failures = 0;
    const parser = createParser({
      onEvent({ data }) {
        failures = 0;
        onEvent(JSON.parse(data) as never);
        onState('live');
      },
    });

    const listen = async (): Promise<void> => {
      const watch = (): void => {
        clearTimeout(timer);
        timer = setTimeout(() => controller.abort(), 2 * HEARTBEAT_MS);
      };
      controller = new AbortController();
      parser.reset();
      watch();
      const { body } = await this.#send(path, { signal: controller.signal });
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
        watch();
        parser.feed(read.value);
      }
    };

    const connect = async (): Promise<void> => {
      const failure = await listen().catch((error: unknown) => error);
      clearTimeout(timer);
      if (stopped) return;
      const signedOut = failure instanceof Refusal && [401, 403, 404].includes(failure.status);
      onState(signedOut ? 'signed-out' : 'offline');
      // The jitter keeps a whole room from coming back in one burst after a restart.
      const delay = Math.min(MAX_RETRY_MS, 500 * 2 ** failures++) * (0.5 + Math.random() / 2);
      if (!signedOut) timer = setTimeout(() => void connect(), delay);
    };

    void connect();
    return () => {
      stopped = true;
      clearTimeout(timer);
      controller.abort();
    };
  }

  async #send(path: string, init: RequestInit): Promise<Response> {
    const headers = { ...this.#headers, 'Content-Type': 'application/json' };
    const response = await fetch(this.#api + path, { ...init, headers }).catch(() => {
      throw new Unreachable();
    });
    if (response.ok) return response;
    const reply = (await response.json().catch(() => null)) as { refusal?: unknown } | null;
    throw typeof reply?.refusal === 'string'
      ? new Refusal(response.status, reply.refusal)
      : new Unreachable(response.status);
  }
}
