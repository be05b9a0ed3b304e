import { running } from '../../kernel/index.ts';

export const IN = 1;
export const OUT = 4;
export const ERR = 8;
export const HUP = 16;

/** A descriptor, as libuv watches it. */
export interface Watcher {
  /** The events that libuv wants now. */
  wanted: number;
  /** Those that epoll was last told of. libuv tells it only as a poll begins. */
  registered: number;
  /** The events that the descriptor has now. */
  events(): number;
  deliver(events: number): void;
}

/**
 * Level-triggered epoll, as libuv drives it (`uv__io_poll`; Linux's `fs/eventpoll.c`). Its list
 * decides the order of sockets in one poll: those reported last time, then those woken since, then
 * those that libuv has only just asked about.
 */
class Poller {
  readonly #io = running.thread.io;
  readonly #ready = new Set<Watcher>();
  readonly #changed = new Set<Watcher>();
  #queued = false;

  start(watcher: Watcher, events: number): void {
    this.#want(watcher, watcher.wanted | events);
  }

  stop(watcher: Watcher, events: number): void {
    this.#want(watcher, watcher.wanted & ~events);
  }

  remove(watcher: Watcher): void {
    watcher.wanted = watcher.registered = 0;
    this.#ready.delete(watcher);
    this.#changed.delete(watcher);
  }

  /** Something happened to the descriptor. */
  wake(watcher: Watcher): void {
    if (readyEvents(watcher, watcher.registered)) this.#ready.add(watcher);
    if (readyEvents(watcher, watcher.registered | watcher.wanted)) this.#queue();
  }

  #want(watcher: Watcher, events: number): void {
    if (watcher.wanted === events) return;
    watcher.wanted = events;
    if (events === 0) {
      this.#changed.delete(watcher);
      return;
    }
    this.#changed.add(watcher);
    // Even with nothing ready, the next poll registers it, which decides its place later on.
    this.#queue();
  }

  #queue(): void {
    if (this.#queued) return;
    this.#queued = true;
    this.#io.ready({ api: 'net', raw: true, run: this.#poll });
  }

  readonly #poll = (): void => {
    this.#queued = false;
    for (const watcher of this.#changed) {
      watcher.registered = watcher.wanted;
      if (readyEvents(watcher, watcher.registered)) this.#ready.add(watcher);
    }
    this.#changed.clear();

    const batch: [Watcher, number][] = [];
    for (const watcher of this.#ready) {
      const events = readyEvents(watcher, watcher.registered);
      if (events) batch.push([watcher, events]);
      else this.#ready.delete(watcher);
    }
    if (batch.length > 0) this.#queue();

    for (const [watcher, reported] of batch) {
      if (watcher.wanted === 0) this.remove(watcher);
      else if (reported & (watcher.wanted | ERR | HUP)) {
        watcher.deliver(reported & (watcher.wanted | ERR | HUP));
      }
    }
  };
}

/** Errors and hang-ups are reported whether or not they were asked for. */
function readyEvents(watcher: Watcher, interest: number): number {
  return interest === 0 ? 0 : watcher.events() & (interest | ERR | HUP);
}

const newPoller = () => new Poller();

export const currentPoller = (): Poller => running.thread.local(newPoller);
