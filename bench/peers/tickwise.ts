import { stdoutOf } from '../../src/trace/index.ts';
import type { Boot } from './adapter.ts';

/** The script of tests/support/runtime-page.ts. */
const PAGE_SCRIPT = '/page.js';

export const boot: Boot = async (print) => {
  await import(PAGE_SCRIPT);
  return async (program) => {
    const lines = stdoutOf(await window.runtimes.builtin.run(program));
    print(lines.map((line) => `${line}\n`).join(''));
  };
};
