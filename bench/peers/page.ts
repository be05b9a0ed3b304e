// The script of the page in which each runtime is timed.
import type { Program } from '../../src/trace/index.ts';
import type { Boot, Run } from './adapter.ts';

export interface Heat {
  /** The address of an adapter, and the name of its `Boot`. */
  script: string;
  boot: string;
  program: Program;
  /** How many lines Node prints. Not every peer says when a program has ended. */
  lineCount: number;
  /** How long to wait for them, and then for any that Node does not print. */
  patienceMs: number;
  afterMs: number;
}

export interface Result {
  /** From the click to the last line. Null when too few were printed. */
  ms: number | null;
  stdout: string[];
}

declare global {
  interface Window {
    clickRun(heat: Heat): Promise<Result>;
  }
}

// Taken first, since a runtime that runs in the page replaces it.
const setTimeout = window.setTimeout.bind(window);
const sleep = (ms: number) => new Promise<null>((resolve) => setTimeout(resolve, ms, null));

let booted: Promise<Run> | undefined;
let print: (text: string) => void;
let runs = 0;

async function start({ script, boot, program }: Heat): Promise<void> {
  booted ??= import(script).then((adapter: Record<string, Boot>) => {
    if (!adapter[boot]) throw new Error(`${script} exports no ${boot}.`);
    return adapter[boot]((text) => print(text));
  });
  const run = await booted;
  // A peer throws what the program throws.
  await run(program, `/app${++runs}`).catch(() => undefined);
}

window.clickRun = async (heat) => {
  const { promise: printed, resolve, reject } = Promise.withResolvers<number>();
  const button = document.createElement('button');
  let output = '';
  let lines = 0;
  button.onclick = ({ timeStamp }) => {
    print = (text) => {
      output += text;
      lines += text.split('\n').length - 1;
      if (lines >= heat.lineCount) resolve(performance.now() - timeStamp);
    };
    start(heat).catch(reject);
  };
  button.click();
  const ms = await Promise.race([printed, sleep(heat.patienceMs)]);
  await sleep(heat.afterMs);
  return { ms, stdout: output.split('\n').slice(0, -1) };
};
