import { CompileError, type Compiled, type Host } from '../compile/index.ts';
import { running } from '../kernel/index.ts';
import type { Library } from '../library/index.ts';
import { currentThread } from '../loop/current.ts';
import { FRAMES } from '../loop/frames.ts';
import { argv } from '../process/process.ts';
import { CommonJs } from './commonjs.ts';
import { EsModules, stopAt } from './es-modules.ts';
import type { Sources } from './sources.ts';

const slot = (): { loader?: Loader } => ({});

export const currentLoader = (): Loader => running.thread.local(slot).loader as Loader;

/** Loads one thread's files. */
export class Loader {
  readonly sources: Sources;
  readonly library: Library;
  readonly entry: string;
  readonly commonJs: CommonJs = new CommonJs(this);
  readonly esModules: EsModules = new EsModules(this);

  constructor(sources: Sources, library: Library, entry: string) {
    this.sources = sources;
    this.library = library;
    this.entry = entry;
    running.thread.local(slot).loader = this;
  }

  hostFor(path: string): Host {
    return {
      global: running.thread.global,
      importModule: (specifier, options) => this.esModules.import(specifier, path, options),
    };
  }

  /** `source` is given for a worker's inline code. */
  runEntry(source?: string): void {
    const thread = currentThread();
    const { entry } = this;
    thread.local(argv).splice(1, 0, entry);
    let compiled: Compiled | undefined;
    let failure: unknown;
    try {
      if (source !== undefined || this.sources.read(entry) !== undefined)
        compiled = this.sources.compiled(entry, source);
    } catch (error) {
      if (error instanceof CompileError && thread.id === 0) stopAt(error);
      failure = error instanceof CompileError ? new SyntaxError(error.message) : error;
    }
    const found = compiled;
    const isModule = found?.format === 'module';
    const task = running.recorder?.queued('script', isModule ? 'import' : 'require', '') ?? 0;
    thread.runTask(task, undefined, isModule ? FRAMES.module : FRAMES.script, () => {
      if (failure) throw failure as Error;
      if (!found) this.commonJs.require(entry, entry);
      else if (found.format === 'module') this.esModules.runEntry(entry, found);
      else this.commonJs.run(entry, found);
    });
    // An ES module is evaluated inside a microtask, so that queue empties before any tick runs.
    const ticksFirst = running.rules.belief === 'ticks-always-first';
    if (isModule && !ticksFirst) thread.queues.runMicrotasks();
  }
}
