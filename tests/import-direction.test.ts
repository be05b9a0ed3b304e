import { Linter } from 'eslint';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { importDirection } from '../scripts/import-direction.mjs';
import { ROOT } from '../scripts/package.mjs';

it.each([
  ['src/check/a.js', `import '../runtimes/index.ts'`, []],
  ['graders/a.js', `import '../src/trace/index.ts'`, []],
  ['src/runtimes/node/a.js', `import 'node:fs'`, []],
  ['src/engine/a.js', `import '../runtimes/index.ts'`, ['direction']],
  ['src/engine/a.js', `export * from '../../graders/index.ts'`, ['direction']],
  ['src/trace/a.js', `import('../cli/main.ts')`, ['direction']],
  ['src/runtimes/a.js', `import 'node:fs'`, ['node']],
  ['src/components/a.js', `import '../runtimes/node/index.ts'`, ['node']],
])('in %s, %s gives %j', (file, source, faults) => {
  const config: Linter.Config = {
    plugins: { own: { rules: { direction: importDirection } } },
    rules: { 'own/direction': 'error' },
  };
  const messages = new Linter({ cwd: ROOT }).verify(source, config, join(ROOT, file));
  expect(messages.map(({ messageId }) => messageId)).toEqual(faults);
});
