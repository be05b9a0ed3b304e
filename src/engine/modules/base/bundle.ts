import { guard, running } from '../../kernel/index.ts';
import type { Bundle, Internals } from '../../library/bundle.ts';
import { BUILTIN_MODULES } from '../../library/names.ts';
import { deferredModule } from '../../library/stand-ins.ts';
import { constantsBinding } from './constants.ts';
import { charged } from './costs.ts';
import { ENCODINGS } from './encodings.ts';
import { makePrimordials } from './primordials.ts';
import { getStringWidth } from './string-width.ts';
import { types } from './types.ts';
import { utilBinding } from './util-binding.ts';

type Members = Record<string, (...args: unknown[]) => unknown>;

/** The error codes that this script's files do not name. They wait in the `errors` script. */
const LATER_ERRORS =
  /^E\(\s*'ERR_(?!INTERNAL_ASSERTION|INVALID_(ARG_TYPE|ARG_VALUE|THIS)|NO_(CRYPTO|TYPESCRIPT)|OUT_OF_RANGE|SOCKET_BAD_PORT|UNHANDLED_ERROR|UNKNOWN_SIGNAL|WEBASSEMBLY_NOT)[^]*?\);\n(?=\S|\n\S)/gm;

/** Members whose code is in a later script, and is fetched at their first call. */
function forwarded(library: Internals, id: string, names: string[]): Members {
  const call =
    (name: string) =>
    (...args: unknown[]) =>
      (library.require(id) as Members)[name]?.(...args);
  return Object.fromEntries(names.map((name) => [name, call(name)]));
}

/** What every run may need: printing values, and the common errors. */
export default {
  node: [
    'internal/assert',
    'internal/errors',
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
    'internal/errors': [[LATER_ERRORS, '']],
    'internal/util/inspect': [
      charged('formatValue', 800),
      // A module's exports are getters here, and plain values in V8.
      [
        /(function formatNamespaceObject[^]*?formatProperty\(ctx, )value/,
        '$1{ [keys[i]]: value[keys[i]] }',
      ],
    ],
    'internal/util': [
      // A deprecated function warns once in each run.
      ['if (!warned &&', `if (warned !== require('internal/thread')() &&`],
      ['warned = true', `warned = require('internal/thread')()`],
      // These use a second realm only to spare `RegExp.$1` and its kin.
      [/runInNewContext\('this'.*/, 'globalThis;'],
    ],
  },
  deferred: { 'internal/util/inspect': ['internal/url'] },
  setup: {
    'internal/errors'({ codes }: { codes: object }, library) {
      const all = () => (library.require('internal/errors/all') as { codes: object }).codes;
      Object.setPrototypeOf(codes, deferredModule(all));
    },
    'internal/util/inspect'({ inspect, inspectDefaultOptions }: Record<string, object>) {
      guard(inspect);
      guard(inspectDefaultOptions);
    },
  },
  modules: {
    primordials: () => makePrimordials,
    'internal/thread': () => () => running.thread,
    'internal/options': (library) => ({
      getOptionValue: (name: string) =>
        name.endsWith('async-context-frame') ||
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
    constants: constantsBinding,
  },
} satisfies Bundle;
