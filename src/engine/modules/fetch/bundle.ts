import type { Bundle, Internals } from '../../library/bundle.ts';
import { exported } from '../base/exported.ts';
import { spend } from '../net/costs.ts';
import { FREE_NAMES, undiciScope } from './scope.ts';

const UNDICI = 'internal/deps/undici/undici';

function lazyFetch(library: Internals) {
  return function fetch(input: unknown, init?: unknown): unknown {
    spend('fetch');
    return (library.require(UNDICI) as { fetch: typeof fetch }).fetch(input, init);
  };
}

/** Node's own `fetch`, over the loopback. Its state is spread through closures, hence per thread. */
export default {
  node: [UNDICI],
  patches: {
    [UNDICI]: [
      // Its two builds of the parser: the `http` script already has one.
      [/Buffer\w*\.from\("AGFzbQ[^"]+", "base64"\)|"AGFzbQ[^"]+"/g, '""'],
      ['"use strict";', ''],
      [
        /^[^]*$/,
        `'use strict'; (({ ${FREE_NAMES.join()} }) => {$&\n})(require('internal/undici-scope'));`,
      ],
    ],
  },
  modules: { 'internal/undici-scope': undiciScope },
  perThread: [UNDICI, 'internal/undici-scope'],
  globals: { fetch: lazyFetch, ...exported(UNDICI, 'FormData Headers Request Response') },
} satisfies Bundle;
