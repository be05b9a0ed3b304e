import { HEARTBEAT_MS, type Pulse } from '../classroom/protocol.ts';
import { newId } from '../progress/id.ts';
import type { Access, Holder } from './access.ts';
import { EventStream } from './event-stream.ts';
import { findClass } from './store/classes.ts';
import type { Database } from './store/database.ts';
import { countVotes, findRound } from './store/rounds.ts';
import { takeTurn } from './turns.ts';
import { roomOf } from './views.ts';

/** A room's votes arrive in a burst, and staff need only a few updates a second. */
const PULSE_MS = 200;
const STREAMS_PER_TOKEN = 10;

interface Channel extends Pick<Pulse, 'epoch' | 'revision' | 'roster' | 'work'> {
  listeners: Map<EventStream, Holder>;
  /** The room as last sent to learners. */
  room?: string;
  pulse?: NodeJS.Timeout | undefined;
}

/** Tells each class's open pages what has changed. */
export class Hub {
  readonly #db: Database;
  readonly #access: Access;
  readonly #channels = new Map<string, Channel>();
  readonly #heartbeat: NodeJS.Timeout;

  constructor(db: Database, access: Access) {
    this.#db = db;
    this.#access = access;
    this.#heartbeat = setInterval(() => {
      for (const classId of this.#channels.keys()) this.#visit(classId, (stream) => stream.ping());
    }, HEARTBEAT_MS).unref();
  }

  listen(classId: string, holder: Holder): Response {
    const channel = this.#channel(classId);
    const own = [...channel.listeners].filter(([, other]) => other.id === holder.id);
    if (own.length >= STREAMS_PER_TOKEN) own[0]?.[0].close();
    const stream = new EventStream(() => {
      channel.listeners.delete(stream);
      this.#schedulePulse(classId);
    });
    channel.listeners.set(stream, holder);
    stream.send(holder.role === 'learner' ? this.#room(classId) : this.#pulse(classId));
    if (holder.role === 'learner') this.#schedulePulse(classId);
    return stream.response;
  }

  /**
   * `room`: what learners see. `people`: who is in it. `records`: answers have moved or gone.
   * `work`: answers have arrived.
   */
  changed(
    classId: string,
    what: 'room' | 'people' | 'records' | 'roster' | 'work' | 'votes',
  ): void {
    const channel = this.#channel(classId);
    if (what === 'work' || what === 'roster') channel[what] += 1;
    else if (what !== 'votes') channel.revision += 1;
    if (what === 'records') channel.epoch = newId();
    if (what === 'room' || what === 'records') {
      delete channel.room;
      this.#visit(classId, (stream, { role }) => {
        if (role === 'learner') stream.send(this.#room(classId));
      });
    }
    this.#schedulePulse(classId);
  }

  /** Ends the streams of links that no longer work. */
  revoked(classId: string): void {
    this.#visit(classId, () => undefined);
  }

  close(): void {
    clearInterval(this.#heartbeat);
    for (const channel of this.#channels.values()) {
      for (const stream of channel.listeners.keys()) stream.close();
      clearTimeout(channel.pulse);
    }
  }

  #channel(classId: string): Channel {
    const channel = this.#channels.get(classId) ?? {
      listeners: new Map(),
      epoch: newId(),
      revision: 0,
      roster: 0,
      work: 0,
    };
    this.#channels.set(classId, channel);
    return channel;
  }

  #room(classId: string): string {
    return (this.#channel(classId).room ??= JSON.stringify(roomOf(this.#db, classId)));
  }

  #pulse(classId: string): string {
    const { epoch, revision, roster, work, listeners } = this.#channel(classId);
    const learners = [...listeners.values()].filter(({ role }) => role === 'learner');
    const round = findRound(this.#db, classId);
    const pulse: Pulse = {
      epoch,
      revision,
      roster,
      work,
      online: new Set(learners.map(({ id }) => id)).size,
      round: round ? { ...round, votes: countVotes(this.#db, round) } : null,
    };
    return JSON.stringify(pulse);
  }

  #schedulePulse(classId: string): void {
    const channel = this.#channel(classId);
    channel.pulse ??= setTimeout(() => {
      channel.pulse = undefined;
      const staff = [...channel.listeners].filter(([, { role }]) => role !== 'learner');
      this.#visit(classId, (stream) => stream.send(this.#pulse(classId)), new Map(staff));
    }, PULSE_MS).unref();
  }

  /** Checks each link again before anything is written to it, and yields to the loop as it goes. */
  #visit(
    classId: string,
    write: (stream: EventStream, holder: Holder) => void,
    listeners = this.#channel(classId).listeners,
  ): void {
    const walk = async (): Promise<void> => {
      const exists = listeners.size > 0 && findClass(this.#db, classId) !== undefined;
      for (const [stream, holder] of [...listeners]) {
        await takeTurn();
        if (stream.closed) continue;
        if (exists && this.#access.find(holder.tokenHash)) write(stream, holder);
        else stream.close();
      }
    };
    walk().catch(console.error);
  }
}
