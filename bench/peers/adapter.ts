import type { Program } from '../../src/trace/index.ts';

/** Starts a program, whose files go in `folder`. Output may go on after the promise settles. */
export type Run = (program: Program, folder: string) => Promise<void>;

/** Boots a runtime in the page. `print` is given its programs' stdout. */
export type Boot = (print: (text: string) => void) => Promise<Run>;
