import { running, type Span, type Trip } from '../../kernel/index.ts';
import type { Internals } from '../../library/bundle.ts';

interface Request {
  oncomplete(errno: number, addresses: string[] | null): void;
}

/** Reading the hosts file: 0.02 ms when warm, and longer the first time. */
const LOOKUP: Span = { min: 0.01, usual: 0.2, max: 1 };

/** All that a machine with no network knows is in its hosts file, here one IPv4 line. */
function addressesOf(hostname: string, family: number): string[] | null {
  return hostname.toLowerCase() === 'localhost' && family !== 6 ? ['127.0.0.1'] : null;
}

function* lookupTrip(): Generator<Trip, void, void> {
  yield { name: 'getaddrinfo', ms: LOOKUP, lookup: true };
}

/** `dns.lookup` calls the system's `getaddrinfo`, which blocks, so it takes a pool thread. */
export function lookupBinding(library: Internals): object {
  const { UV_EAI_AGAIN } = library.binding('uv') as { UV_EAI_AGAIN: number };
  return {
    // Linux's values, from netdb.h, then Node's own.
    AI_V4MAPPED: 8,
    AI_ALL: 16,
    AI_ADDRCONFIG: 32,
    DNS_ORDER_VERBATIM: 0,
    DNS_ORDER_IPV4_FIRST: 1,
    DNS_ORDER_IPV6_FIRST: 2,
    GetAddrInfoReqWrap: Object,
    GetNameInfoReqWrap: Object,
    QueryReqWrap: Object,
    getaddrinfo(request: Request, hostname: string, family: number) {
      const addresses = addressesOf(hostname, family);
      running.thread.pool.submit({
        api: 'dns.lookup',
        trips: lookupTrip(),
        done() {
          request.oncomplete(addresses ? 0 : UV_EAI_AGAIN, addresses);
        },
      });
      return 0;
    },
  };
}
