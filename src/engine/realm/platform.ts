import type { NodeMajor } from '../../trace/index.ts';
import type { LibrarySource } from '../api.ts';
import { guard, refusals } from '../kernel/index.ts';
import { BUILTIN_MODULES, createLibrary, isBuiltin, type Library } from '../library/index.ts';
import { currentLoader, Loader } from '../loader/loader.ts';
import { join } from '../loader/resolve.ts';
import type { Sources } from '../loader/sources.ts';
import type { Services } from '../loop/run-world.ts';
import { Immediate, internalTimers, Timeout, timersModule } from '../loop/timer-api.ts';
import { createProcess } from '../process/process.ts';
import { globalsFor } from './globals.ts';

/** One major's modules and globals, built once and shared by every run. */
export interface Platform {
  library: Library;
  servicesFor(sources: Sources): Services;
}

const STDIO = ['stdin', 'stdout', 'stderr'] as const;

/** `node:module`, as far as programs use it to get a `require`. */
const moduleModule = {
  ...refusals('module', 'register registerHooks syncBuiltinESMExports'),
  builtinModules: BUILTIN_MODULES,
  isBuiltin,
  createRequire: (from: unknown): unknown =>
    currentLoader().commonJs.requireFor(join('/', String(from))),
};

export function createPlatform(source: LibrarySource, major: NodeMajor): Platform {
  const process = createProcess(
    (descriptor) =>
      (library.require('internal/stdio') as Record<string, unknown>)[STDIO[descriptor]],
    (id) => (isBuiltin(id) ? library.requirePublic(id) : undefined),
  );
  const library: Library = createLibrary(source, major, {
    process,
    timers: guard(timersModule, 0),
    module: guard(moduleModule),
    'internal/timers': internalTimers,
  });
  guard(Timeout, 0);
  guard(Immediate, 0);
  const makeGlobal = globalsFor(library, process);
  return {
    library,
    servicesFor: (sources) => ({
      makeGlobal,
      require: (id) => library.require(id),
      inspect: (value) => library.inspect(value),
      runEntry: (path, inline) => new Loader(sources, library, path).runEntry(inline),
    }),
  };
}
