import { running } from '../../kernel/index.ts';
import type { Bundle } from '../../library/bundle.ts';
import { UNOBSERVED } from '../net/unobserved.ts';
import { ConnectionsList } from './connections.ts';
import { Llhttp } from './llhttp.ts';
import { parserClass } from './parser.ts';

interface AgentModule {
  Agent: new (options: object) => object;
  globalAgent: { options: object };
}

/** Stands in for Node's pool of spare parsers, which would carry them from one run to the next. */
class FreeList {
  readonly alloc: () => unknown;

  constructor(_name: string, _size: number, create: () => unknown) {
    this.alloc = create;
  }

  free(): boolean {
    return true;
  }
}

/** The default agent holds sockets, so each thread has its own. */
function agentForEachThread(exports: AgentModule): void {
  const { options } = exports.globalAgent;
  const slot = () => ({ agent: new exports.Agent(options) });
  Object.defineProperty(exports, 'globalAgent', {
    get: () => running.thread.local(slot).agent,
    set(agent: object) {
      running.thread.local(slot).agent = agent;
    },
  });
}

export default {
  node: ['http', '_http_*', 'internal/http'],
  recorded: {
    httpMethods: `(({ methods, allMethods }) => ({ methods, allMethods }))(
      require('internal/test/binding').internalBinding('http_parser'))`,
    // Node 22's copy is older than the one in its own server, and accepts more.
    llhttp: {
      on: 24,
      code: `/"(AGFzbQ[^"]+)"/.exec(process.binding('natives')['internal/deps/undici/undici'])[1]`,
    },
  },
  patches: { _http_client: [UNOBSERVED], _http_server: [UNOBSERVED] },
  setup: { _http_agent: agentForEachThread },
  modules: {
    'internal/freelist': () => FreeList,
    'internal/llhttp': (library) => new Llhttp(library.recorded('llhttp') as string),
  },
  bindings: {
    http_parser(library) {
      const { FastBuffer } = library.require('internal/buffer') as {
        FastBuffer: typeof Uint8Array;
      };
      const options = library.recorded('options') as { '--max-http-header-size': number };
      const HTTPParser = parserClass({
        llhttp: library.require('internal/llhttp') as Llhttp,
        toBuffer: (bytes) => new FastBuffer(bytes),
        maxHeaderSize: options['--max-http-header-size'],
      });
      return { ...(library.recorded('httpMethods') as object), HTTPParser, ConnectionsList };
    },
  },
} satisfies Bundle;
