import { DEFAULT_NODE, type Line, type NodeMajor, type Program } from '../trace/index.ts';
import type { Engine, LibrarySource, RunOptions, SearchOptions } from './api.ts';
import { CONTENTION, meter, restoreGuarded } from './kernel/index.ts';
import { enter, leave } from './language/index.ts';
import { createPlatform, type Platform } from './realm/platform.ts';
import { allOrders, followOutput, type Search } from './search/orders.ts';
import { MAX_SCHEDULES } from './search/schedules.ts';
import { planOf, Session } from './search/session.ts';

export * from './api.ts';

/** A wrong belief is only worth naming if it gives the prediction without much luck. */
const BELIEF_SCHEDULES = 100;

/** The built-in runtime. */
export function createEngine(libraries: LibrarySource): Engine {
  const platforms = new Map<NodeMajor, Platform>();
  let tainted = false;

  /** Returns whether there was anything to undo. */
  function restore(): boolean {
    const restored = restoreGuarded();
    tainted ||= restored === 'tainted';
    return restored !== 'untouched';
  }

  function inSession<T>(
    program: Program,
    options: RunOptions & SearchOptions,
    use: (session: Session) => T,
  ): T {
    const major = program.node ?? DEFAULT_NODE;
    enter();
    try {
      const platform = platforms.get(major) ?? createPlatform(libraries, major);
      platforms.set(major, platform);
      const session = new Session(program, platform, options);
      session.contended = planOf(options.schedule).contended;
      try {
        return use(session);
      } catch (error) {
        restore();
        if (error !== CONTENTION) throw error;
        session.contended = true;
        return use(session);
      }
    } finally {
      meter.onBusy = undefined;
      leave();
    }
  }

  // Checking the realm costs as much as ten schedules. Nearly no program changes it, so a search
  // checks after its first schedule and at its end, and only otherwise after every one.
  function search<T>(program: Program, options: SearchOptions, walk: (search: Search) => T): T {
    const maxSchedules =
      options.maxSchedules ?? (options.belief ? BELIEF_SCHEDULES : MAX_SCHEDULES);
    return inSession(program, options, (session) => {
      const state = { runs: 0, careful: false };
      const tidy = (): void => {
        if (state.runs++ === 0 || state.careful) state.careful = restore() || state.careful;
      };
      const result = walk({ session, maxSchedules, tidy });
      if (state.careful || state.runs === 1 || !restore()) return result;
      state.careful = true;
      return walk({ session, maxSchedules, tidy });
    });
  }

  return {
    get tainted(): boolean {
      return tainted;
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
        restore();
        return trace;
      });
    },

    orders: (program, options = {}) => search(program, options, allOrders),

    follow: (program, stdout, options = {}) =>
      search(program, options, (state) => followOutput(state, stdout)),
  };
}
