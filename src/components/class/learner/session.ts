import { Refusal, type ClassClient, type Connection } from '../../../classroom/client.ts';
import type {
  CastVote,
  LearnerHome,
  LearnerRound,
  Member,
  Room,
} from '../../../classroom/protocol.ts';
import { Sync } from '../../../classroom/sync.ts';
import { writePreference } from '../../site/preferences.ts';
import { progressStore } from '../../site/progress-store.ts';
import { classClient } from '../api.ts';
import { MEMBERSHIP_KEY, readMembership, type Membership } from './membership.ts';

/** An answer goes at once. A draft waits this long, and so does a retry. */
const PAUSE_MS = 3_000;
/** How often work from the learner's other devices is looked for. */
const COMPARE_MS = 60_000;

export interface SessionState {
  membership: Membership | undefined;
  connection: Connection;
  round: LearnerRound | null;
  votes: CastVote[];
  /** How many answers and drafts the server lacks; undefined until it has been asked. */
  waiting: { attempts: number; drafts: number } | undefined;
  refusals: string[];
}

const APART: SessionState = {
  membership: undefined,
  connection: 'connecting',
  round: null,
  votes: [],
  waiting: undefined,
  refusals: [],
};

/** This page's connection to the learner's class. It follows what other tabs join and leave. */
class ClassSession {
  state = APART;

  readonly #listeners = new Set<() => void>();
  #link: { client: ClassClient; sync: Sync; token: string } | undefined;
  #stopListening: (() => void) | undefined;
  #scheduled = false;

  constructor() {
    let answers = progressStore().progress.attempts.length;
    progressStore().subscribe(() => {
      const now = progressStore().progress.attempts.length;
      if (now > answers) void this.flush();
      else this.#flushSoon();
      answers = now;
      this.#update({});
    });
    addEventListener('storage', ({ key }) => {
      if (key !== null && key !== MEMBERSHIP_KEY) return;
      if (readMembership()?.token === this.#link?.token) return;
      // What is in memory may still be the last learner's.
      this.#link = undefined;
      progressStore().reload();
      this.#start();
    });
    addEventListener('online', () => this.#listen());
    document.addEventListener('visibilitychange', () => {
      this.#listen();
      if (document.hidden) void this.flush();
    });
    setInterval(() => document.hidden || void this.flush(true), COMPARE_MS);
    this.#start();
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  enter(token: string, { learner, room }: LearnerHome): void {
    this.#remember(token, learner, room);
    this.#start();
  }

  leave(): void {
    localStorage.removeItem(MEMBERSHIP_KEY);
    this.#start();
  }

  async vote(vote: CastVote): Promise<void> {
    await this.#link?.client.call('PUT', '/me/vote', vote);
    this.#update({ votes: withVote(this.state.votes, vote) });
  }

  /** Sends what waits. A failure loses nothing, and is tried again. */
  async flush(compare = false): Promise<void> {
    const link = this.#link;
    if (!link || this.state.connection === 'signed-out') return;
    const failure = await link.sync.run(compare).catch((error: unknown) => error);
    if (link !== this.#link) return;
    if (failure) this.#flushSoon(compare);
    this.#update(
      failure instanceof Refusal && failure.status === 401 ? { connection: 'signed-out' } : {},
    );
  }

  #flushSoon(compare = false): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    setTimeout(() => {
      this.#scheduled = false;
      void this.flush(compare);
    }, PAUSE_MS);
  }

  #start(): void {
    const membership = readMembership();
    this.#link = membership && { token: membership.token, ...connect(membership.token) };
    this.#update({ ...APART, membership });
    this.#listen();
    // A page opened in the background has no stream to prompt its first sync.
    if (document.hidden) void this.flush();
  }

  /** Only a visible tab listens, since HTTP/1.1 allows a browser six connections to a server. */
  #listen(): void {
    this.#stopListening?.();
    const link = this.#link;
    if (!link || document.hidden) return;
    let greeted = false;
    const onRoom = (room: Room): void => {
      const learner = this.state.membership?.learner;
      if (learner && isCurrent(link.token))
        this.#update({ membership: this.#remember(link.token, learner, room), round: room.round });
    };
    this.#stopListening = link.client.follow('/me/events', onRoom, (connection) => {
      this.#update({ connection });
      if (connection === 'live' && !greeted) void this.#greet(link);
      greeted = connection === 'live';
    });
  }

  async #greet({ client, token }: { client: ClassClient; token: string }): Promise<void> {
    void this.flush(true);
    const known = this.state.votes;
    const home = await client.call<LearnerHome>('GET', '/me').catch(() => undefined);
    if (!home || !isCurrent(token)) return;
    // The reply is older than any vote that was acknowledged while it travelled.
    const later = this.state.votes.filter((vote) => !known.includes(vote));
    this.#update({
      membership: this.#remember(token, home.learner, home.room),
      votes: later.reduce(withVote, home.votes),
    });
  }

  #remember(token: string, learner: Member, { name, count, assignments }: Room): Membership {
    const membership: Membership = {
      version: 1,
      token,
      learner,
      room: { name, count, assignments },
    };
    writePreference(MEMBERSHIP_KEY, JSON.stringify(membership));
    return membership;
  }

  #update(change: Partial<SessionState>): void {
    const { waiting, refusals = [] } = this.#link?.sync ?? {};
    this.state = {
      ...this.state,
      ...change,
      waiting: waiting && { attempts: waiting.attempts.length, drafts: waiting.drafts.length },
      refusals: [...refusals],
    };
    for (const listener of this.#listeners) listener();
  }
}

function withVote(votes: CastVote[], vote: CastVote): CastVote[] {
  const kept = votes.filter(({ round, ballot }) => round === vote.round && ballot !== vote.ballot);
  return [...kept, vote];
}

const isCurrent = (token: string): boolean => readMembership()?.token === token;

/** On a shared computer, a sync that outlives its learner must neither send nor add anything. */
function connect(token: string): { client: ClassClient; sync: Sync } {
  const client = classClient(token);
  const sync = new Sync(client, {
    get progress() {
      return isCurrent(token) ? progressStore().progress : { attempts: [], drafts: [] };
    },
    merge: (incoming) => isCurrent(token) && progressStore().merge(incoming),
  });
  return { client, sync };
}

let session: ClassSession | undefined;

export function classSession(): ClassSession {
  return (session ??= new ClassSession());
}
