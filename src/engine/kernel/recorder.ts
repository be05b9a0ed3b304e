import type { LoopEvent, LoopHappening, Queue, Queued, Site } from '../../trace/index.ts';
import { running } from './running.ts';

const PROBES_PER_STRETCH = 2000;

type Details = Partial<Pick<Queued, 'site' | 'delay' | 'dueAt' | 'cause'>>;

/** Collects a run's events. Callers reach it as `running.recorder?.…`, so it is free when off. */
export class Recorder {
  readonly events: LoopEvent[] = [];
  cut = false;
  /** The learner's current statement, while any of their code is on the stack. */
  site: Site | undefined;
  #callers: (Site | undefined)[] = [];
  #tasks = 0;
  #probes = 0;
  /** How many calls deep the stack is below the last one shown, so that their returns are left out too. */
  #hidden = 0;

  emit(happening: LoopHappening, at?: number): void {
    if (this.cut) return;
    const event = happening as LoopEvent;
    event.at = at ?? running.thread.clock.now;
    event.thread = running.thread.id;
    this.cut = this.events.push(event) >= running.limits.events;
  }

  /** Reports a callback entering a queue, and returns its task id. */
  queued(queue: Queue, api: string, name: string, details?: Details): number {
    const task = ++this.#tasks;
    const cause = running.thread.task;
    this.emit({ type: 'queued', task, queue, api, name, cause, site: this.site, ...details });
    return task;
  }

  call(name: string, site: Site): void {
    const shown = this.#hasRoom();
    if (!shown || this.#hidden > 0) this.#hidden++;
    else this.emit({ type: 'call', name, site });
    this.#callers.push(this.site);
    this.site = site;
  }

  leave(suspended: boolean): void {
    this.site = this.#callers.pop();
    if (this.#hidden > 0) this.#hidden--;
    else this.emit({ type: 'return', suspended });
  }

  line(site: Site): void {
    this.site = site;
    if (this.#hidden === 0 && this.#hasRoom()) this.emit({ type: 'line', site });
  }

  /** A task begins or prints: its statements are of interest again. */
  renew(): void {
    this.#probes = 0;
  }

  /** One hot loop must not use up the events of the whole run. */
  #hasRoom(): boolean {
    return ++this.#probes <= PROBES_PER_STRETCH;
  }
}
