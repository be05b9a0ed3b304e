import { DEFAULT_NODE, type Line, type NodeMajor, type Program } from '../trace/index.ts';
import { MissingLibrary } from './api.ts';
import type { Engine, LibrarySource, RunOptions, SearchOptions } from './api.ts';
import { CONTENTION, meter } from './kernel/index.ts';
import { enter, leave } from './language/index.ts';
import { createPlatform, type Platform } from './realm/platform.ts';
import { Tidier } from './realm/tidier.ts';
import { allOrders, followOutput, type Search } from './search/orders.ts';
import { MAX_SCHEDULES } from './search/schedules.ts';
import { planOf, Session } from './search/session.ts';

export * from './api.ts';

/** A wrong belief is only worth naming if it gives the prediction without much luck. */
const BELIEF_SCHEDULES = 100;

const REPLACED =
  'The program replaced a built-in method that the runtime itself uses. Run it on WebContainer or on local Node.';

/** The built-in runtime. */
export function createEngine(libraries: LibrarySource): Engine {
  const platforms = new Map<NodeMajor, Platform>();
  const tidier = new Tidier();

  function inSession<T>(
    program: Program,
    options: RunOptions & SearchOptions,
    use: (session: Session) => T,
  ): T {
    const major = program.node ?? DEFAULT_NODE;
    enter();
    try {
      // A platform keeps the built-ins that it is made with.
      if (!platforms.has(major)) tidier.catchUp();
      const platform = platforms.get(major) ?? createPlatform(libraries, major);
      platforms.set(major, platform);
      const session = new Session(program, platform, options);
      session.contended = planOf(options.schedule).contended;
      try {
        return use(session);
      } catch (error) {
        const changed = tidier.now();
        if (error !== CONTENTION) {
          throw changed && !(error instanceof MissingLibrary) ? new Error(REPLACED) : error;
        }
        session.contended = true;
        return use(session);
      }
    } finally {
      meter.onBusy = undefined;
      leave();
    }
  }

  function search<T>(program: Program, options: SearchOptions, walk: (search: Search) => T): T {
    const maxSchedules =
      options.maxSchedules ?? (options.belief ? BELIEF_SCHEDULES : MAX_SCHEDULES);
    return inSession(program, options, (session) =>
      tidier.inSeries(() => walk({ session, maxSchedules, tidy: tidier.afterRun })),
    );
  }

  return {
    get tainted(): boolean {
      return tidier.tainted;
    },

    run(program, options = {}, watcher) {
      // A run that starts again must not report its first lines twice.
      let reported = 0;
      return inSession(program, options, (session) => {
        let printed = 0;
        const onLine = (line: Line): void => {
          if (++printed <= reported) return;
          reported = printed;
          watcher?.onLine(line);
        };
        meter.onBusy = watcher?.onBusy;
        const { trace } = session.run(planOf(options.schedule), onLine);
        watcher?.onEnd?.(trace);
        tidier.afterRun();
        return trace;
      });
    },

    orders: (program, options = {}) => search(program, options, allOrders),

    follow: (program, stdout, options = {}) =>
      search(program, options, (state) => followOutput(state, stdout)),

    inSeries(work) {
      enter();
      try {
        return tidier.inSeries(work);
      } finally {
        leave();
      }
    },
  };
}
