import { guard, running } from '../../kernel/index.ts';
import type { Bundle, Internals } from '../../library/bundle.ts';
import { BUILTIN_MODULES } from '../../library/names.ts';
import { emitAsBelieved, noteRealEmit } from './emit-beliefs.ts';
import { ENCODINGS } from './encodings.ts';
import { makePrimordials } from './primordials.ts';
import { trackedProxy } from './proxies.ts';
import { getStringWidth } from './string-width.ts';
import { types } from './types.ts';
import { utilBinding } from './util-binding.ts';

type Members = Record<string, (...args: unknown[]) => unknown>;

/** Errors of modules that are not modelled, left out to keep the first download small. */
const UNUSED_ERRORS =
  /^E\(\s*'ERR_(HTTP2|TLS|VM|INSPECTOR|ZIP|QUIC|NAPI|IPC|CHILD|WEBASSEMBLY|TRACE|SOURCE|PROXY|DOMAIN|DEBUGGER|WASI|VFS|TTY|TEST|SRI|SINGLE|SCRIPT|FFI|MANIFEST|NETWORK|LOADER|INVALID_(REPL|RETURN_PROP|PACKAGE|TYPESCRIPT|SYNC))[^]*?\);\n(?=\S|\n\S)/gm;

/** Members whose code is in a later script, and is fetched at their first call. */
function forwarded(library: Internals, id: string, names: string[]): Members {
  const call =
    (name: string) =>
    (...args: unknown[]) =>
      (library.require(id) as Members)[name]?.(...args);
  return Object.fromEntries(names.map((name) => [name, call(name)]));
}

/** What every run may need: printing values, Node's errors, and events. */
export default {
  node: [
    'events',
    'internal/assert',
    'internal/errors',
    'internal/events/symbols',
    'internal/per_context/primordials',
    'internal/util',
    'internal/util/inspect',
    'internal/util/types',
    'internal/validators',
  ],
  recorded: {
    signals: `require('os').constants.signals`,
    options: `Object.fromEntries([
      '--max-http-header-size',
      '--network-family-autoselection',
      '--network-family-autoselection-attempt-timeout',
    ].map((name) => [name, require('internal/options').getOptionValue(name)]))`,
  },
  patches: {
    'internal/errors': [[UNUSED_ERRORS, '']],
    'internal/util': [
      // A deprecated function warns once in each run.
      ['if (!warned &&', `if (warned !== require('internal/hooks').run() &&`],
      ['warned = true', `warned = require('internal/hooks').run()`],
      // These use a second realm only to spare `RegExp.$1` and its kin.
      [/runInNewContext\('this'.*/, 'globalThis;'],
    ],
    events: [
      [
        'function emit(type, ...args) {',
        `$& if (running.rules.belief !== undefined) {
          const believed = emitAsBelieved(this, type, args);
          if (believed !== undefined) return believed;
        }`,
      ],
      [`'use strict';`, `$& const { running, emitAsBelieved } = require('internal/hooks');`],
    ],
  },
  deferred: { 'internal/util/inspect': ['internal/url'] },
  setup: {
    events: noteRealEmit,
    'internal/util/inspect'({ inspect, inspectDefaultOptions }: Record<string, object>) {
      guard(inspect);
      guard(inspectDefaultOptions);
    },
  },
  modules: {
    primordials: () => makePrimordials,
    'internal/hooks': () => ({ running, emitAsBelieved, run: () => running.thread.local(Object) }),
    'internal/options': (library) => ({
      getOptionValue: (name: string) =>
        name === '--async-context-frame' ||
        (library.recorded('options') as Record<string, unknown>)[name],
    }),
    'internal/bootstrap/realm': () => ({
      BuiltinModule: {
        exists: (id: string) => id.startsWith('internal/') || BUILTIN_MODULES.includes(id),
      },
    }),
    'internal/v8/startup_snapshot': () => ({ namespace: { isBuildingSnapshot: () => false } }),
    'internal/util/colors': () => ({
      ...Object.fromEntries(
        'blue green white yellow red gray clear reset'.split(' ').map((name) => [name, '']),
      ),
      hasColors: false,
      shouldColorize: () => false,
      refresh: () => undefined,
    }),
    'util/types': (library) => library.require('internal/util/types'),
  },
  globals: { Proxy: trackedProxy },
  bindings: {
    util: utilBinding,
    types: () => ({ ...types }),
    config: () => ({ hasIntl: true, hasInspector: false, hasOpenSSL: true }),
    icu: (library) => ({
      getStringWidth,
      ...forwarded(library, 'internal/text-converters', ['getConverter', 'decode']),
    }),
    string_decoder: (library) => ({
      encodings: ENCODINGS,
      kIncompleteCharactersStart: 0,
      kIncompleteCharactersEnd: 4,
      kMissingBytes: 4,
      kBufferedBytes: 5,
      kEncodingField: 6,
      kSize: 7,
      ...forwarded(library, 'internal/string-decoder', ['decode', 'flush']),
    }),
    constants(library) {
      // Only the signals are read at start-up. The rest wait in the `system` script.
      const rest = (path: string[], keys: string[]) =>
        Object.fromEntries(
          keys.map((key) => {
            const read = (table: unknown, step: string) => (table as Members)[step];
            const get = () => [...path, key].reduce(read, library.recorded('constants'));
            return [key, { get, enumerable: true }];
          }),
        );
      const os = Object.create(null, {
        ...rest(['os'], ['UV_UDP_REUSEADDR', 'dlopen', 'errno']),
        signals: { value: library.recorded('signals'), enumerable: true },
        ...rest(['os'], ['priority']),
      }) as object;
      return Object.defineProperties(
        { os },
        rest([], ['fs', 'crypto', 'zlib', 'trace', 'internal']),
      );
    },
  },
} satisfies Bundle;
