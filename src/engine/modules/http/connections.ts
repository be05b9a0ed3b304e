import { running } from '../../kernel/index.ts';

export interface Progress {
  /** When the request being read began; null between requests. */
  startedAt: number | null;
  hasHeaders: boolean;
}

/** A server's parsers, for `closeIdleConnections` and the request timeouts. */
export class ConnectionsList {
  readonly members = new Map<object, Progress>();

  all(): object[] {
    return [...this.idle(), ...this.active()];
  }

  idle(): object[] {
    return this.#where(({ startedAt }) => startedAt === null);
  }

  active(): object[] {
    return this.#where(({ startedAt }) => startedAt !== null);
  }

  expired(headersTimeout: number, requestTimeout: number): object[] {
    const { now } = running.thread.clock;
    return this.#where(({ startedAt, hasHeaders }) => {
      const passed = (limit: number) => limit > 0 && startedAt !== null && now - startedAt > limit;
      return passed(requestTimeout) || (!hasHeaders && passed(headersTimeout));
    });
  }

  #where(test: (progress: Progress) => boolean): object[] {
    return [...this.members]
      .filter(([, progress]) => test(progress))
      .sort(([, a], [, b]) => (a.startedAt ?? 0) - (b.startedAt ?? 0))
      .map(([parser]) => parser);
  }
}
