import type { NodeMajor } from '../../trace/index.ts';
import type { LibrarySource } from '../api.ts';
import { meter, guard, refuse, running } from '../kernel/index.ts';
import { chargedJson, languageGlobals, runtime } from '../language/index.ts';
import { BASE_BUNDLE, type Internals } from './bundle.ts';
import { consoleState, createConsole } from './console.ts';
import { resetterOf, type ModuleState } from './module-state.ts';
import { MODELLED_MODULES } from './names.ts';
import { Shelf, type Opened } from './shelf.ts';
import { deferredModule, unmodelled } from './stand-ins.ts';

/** The modules that the core supplies, by id. Each serves every thread. */
export interface Supplied {
  process: object;
  /** Its members are also free names in library code. */
  timers: object;
  [id: string]: unknown;
}

export interface Library extends Internals {
  /** A program's `require` of a built-in, with or without `node:`. */
  requirePublic(specifier: string): unknown;
  readonly console: object;
  inspect(value: unknown, options?: object): string;
  /** Forgets the last run. Call it before each run, while the built-ins are as they began. */
  reset(): void;
}

interface Module {
  exports: unknown;
  state?: ModuleState;
}

const PARAMETERS = ['exports', 'require', 'module', 'internalBinding', 'primordials'];
const TIMER_NAMES = /^(set|clear)(Timeout|Interval|Immediate)$/;

const threadModules = () => new Map<string, Module>();

function scopeOf({ process, timers }: Supplied): Record<string, unknown> {
  return Object.fromEntries([
    ...Object.entries(languageGlobals).filter(([name]) => /^Promise$|Error$/.test(name)),
    ...Object.entries(timers).filter(([name]) => TIMER_NAMES.test(name)),
    ['JSON', chargedJson],
    ['process', process],
    ['$tw', runtime],
    // For patches.
    ['$charge', meter.charge.bind(meter)],
    ['$admit', meter.admit.bind(meter)],
  ]);
}

/** Node's modules for one major: its own `lib/` files, on bindings of ours. */
export function createLibrary(
  source: LibrarySource,
  major: NodeMajor,
  supplied: Supplied,
): Library {
  const scope = scopeOf(supplied);
  const shelf = new Shelf(source, major, scope);
  const modules = new Map<string, Module>();
  const made = new Map<string, unknown>();
  const compiled = new Map<string, (...args: unknown[]) => void>();
  const resetters: (() => void)[] = [];
  /** Modules that require each other are whole only once the outermost has loaded. */
  let finishing: (() => void)[] | undefined;
  let primordials: object | undefined;

  function loadPrimordials(): object {
    const { files, bundle } = shelf.open(BASE_BUNDLE);
    const id = 'internal/per_context/primordials';
    const fill = shelf.compile(`node:${id}`, ['primordials', 'globalThis'], files[id] ?? '');
    const make = bundle.modules?.primordials?.(library) as (...args: unknown[]) => object;
    return make(fill, scope);
  }

  function evaluate(id: string, { bundle, files }: Opened, module: Module): void {
    const body = files[id];
    if (body === undefined) {
      module.exports = bundle.modules?.[id]?.(library);
    } else {
      primordials ??= loadPrimordials();
      const run = compiled.get(id) ?? shelf.compile(`node:${id}`, PARAMETERS, body);
      compiled.set(id, run);
      const deferred = bundle.deferred?.[id];
      const requireFrom = (wanted: string) =>
        deferred?.includes(wanted) ? deferredModule(() => require(wanted)) : require(wanted);
      run(module.exports, requireFrom, module, binding, primordials);
    }
    bundle.setup?.[id]?.(module.exports as never, library);
  }

  function load(id: string, opened: Opened, cache: Map<string, Module>): unknown {
    const module: Module = { exports: {} };
    const outermost = !finishing;
    const finishers = (finishing ??= []);
    const sizes = [modules.size, made.size];
    cache.set(id, module);
    try {
      evaluate(id, opened, module);
      if (cache === modules) {
        finishers.push(() => {
          if (module.state) resetters.push(resetterOf(module.state));
          if (MODELLED_MODULES.has(id) || opened.bundle.guarded?.includes(id))
            guard(module.exports);
        });
      }
      if (outermost) for (const finish of finishers) finish();
      return module.exports;
    } catch (error) {
      // Those that did load may hold the half-made exports of this one.
      cache.delete(id);
      if (outermost) {
        for (const [index, table] of [modules, made].entries()) {
          for (const key of [...table.keys()].slice(sizes[index])) table.delete(key);
        }
      }
      throw error;
    } finally {
      if (outermost) finishing = undefined;
    }
  }

  function require(specifier: string): unknown {
    const shared = modules.get(specifier);
    if (shared) return shared.exports;
    const id = specifier.replace(/^node:/, '');
    if (id !== specifier) return require(id);
    const opened = shelf.find(`module:${id}`);
    if (!opened) return unmodelled(`module ${id}`);
    if (!opened.bundle.perThread?.includes(id)) return load(id, opened, modules);
    const cache = running.thread.local(threadModules);
    return cache.has(id) ? cache.get(id)?.exports : load(id, opened, cache);
  }

  function binding(name: string): unknown {
    const key = `binding:${name}`;
    if (!made.has(key)) {
      const members = shelf.find(key)?.bundle.bindings?.[name]?.(library) ?? {};
      made.set(key, Object.setPrototypeOf(members, unmodelled(`${name} binding`)));
    }
    return made.get(key);
  }

  const library: Library = {
    major,
    require,
    binding,
    console: createConsole(require),
    recorded: (name) => shelf.find(`recorded:${name}`)?.recorded[name],
    global(name) {
      const key = `global:${name}`;
      if (made.has(key)) return made.get(key);
      const bundle = shelf.find(key)?.bundle;
      const make = bundle?.globals?.[name] ?? refuse(name);
      const value = make(library);
      // Anything else may belong to one thread, and guarding it would keep it for ever.
      if (typeof value === 'function' && !bundle?.perThread) made.set(key, guard(value));
      return value;
    },
    requirePublic(specifier) {
      const id = specifier.replace(/^node:/, '');
      const known = modules.has(id);
      if (MODELLED_MODULES.has(id) && (known || shelf.find(`module:${id}`))) return require(id);
      return refuse(`the module node:${id}`);
    },
    inspect(value, options) {
      const { inspect } = require('internal/util/inspect') as Pick<Library, 'inspect'>;
      return inspect(value, options);
    },
    reset() {
      // Taken now, because a program may replace built-ins before it first needs a module.
      if (!primordials && shelf.has(BASE_BUNDLE)) primordials = loadPrimordials();
      for (const reset of resetters) reset();
    },
  };
  const core = { ...supplied, console: library.console, 'internal/console/state': consoleState };
  for (const [id, exports] of Object.entries(core)) modules.set(id, { exports });
  return library;
}
