import type { Bundle } from '../../library/bundle.ts';

export default {
  node: ['readline', 'readline/promises', 'internal/readline/*', 'internal/repl/history'],
  // The history asks for these in order to save itself to a file, which only the REPL has it do.
  deferred: { 'internal/repl/history': ['fs', 'os', 'path'] },
} satisfies Bundle;
