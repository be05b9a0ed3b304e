import { running, type Span } from '../../kernel/index.ts';

interface Query {
  oncomplete(code: string): void;
}

type Server = [family: number, address: string, port: number];

/** A refusal from a local port comes back at once. */
const REFUSAL: Span = { min: 0, usual: 0.2, max: 1 };
const RECORDS = 'A Aaaa Any Caa Cname Mx Naptr Ns Ptr Soa Srv Tlsa Txt'.split(' ');

/**
 * c-ares, which sends `dns.resolve` queries over sockets and so needs no pool thread. There is no
 * network, so no server answers.
 */
export class Channel {
  #servers: [address: string, port: number][] = [['127.0.0.1', 53]];
  #cancellations = 0;

  static {
    for (const method of [...RECORDS.map((record) => `query${record}`), 'getHostByAddr']) {
      Reflect.set(this.prototype, method, function (this: Channel, query: Query) {
        return this.#send(query);
      });
    }
  }

  getServers(): [string, number][] {
    return this.#servers;
  }

  setServers(servers: Server[]): number {
    this.#servers = servers.map(([, address, port]) => [address, port]);
    return 0;
  }

  cancel(): void {
    this.#cancellations++;
  }

  #send(query: Query): number {
    const before = this.#cancellations;
    const run = (): void => {
      query.oncomplete(before === this.#cancellations ? 'ECONNREFUSED' : 'ECANCELLED');
    };
    running.thread.io.arrive({ api: 'dns.resolve', name: 'query', run }, REFUSAL);
    return 0;
  }
}
