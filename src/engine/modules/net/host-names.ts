import { refuse } from '../../kernel/index.ts';
import type { Internals } from '../../library/bundle.ts';

interface Dns {
  ADDRCONFIG: number;
  lookup(host: string, ...rest: unknown[]): unknown;
}

/** Node's ADDRCONFIG hint on Linux, which `net` reads even when there is nothing to look up. */
const ADDRCONFIG = 32;

/** `dns` as `net` sees it. A failed lookup would be a guess at what the real host does. */
export function hostNames(library: Internals): Dns {
  return {
    ADDRCONFIG,
    lookup(host, ...rest) {
      if (!/^(localhost|[\d.]+|.*:.*)$/i.test(host))
        refuse(`connections to other machines (${host})`);
      return (library.require('dns') as Dns).lookup(host, ...rest);
    },
  };
}
