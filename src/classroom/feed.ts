import type { Roster } from '../gradebook/roster.ts';
import type { ClassClient, Connection } from './client.ts';
import type { Overview, Pulse, StaffRound, Submission, SubmissionPage } from './protocol.ts';

const RETRY_MS = 2_000;

/** A class as its staff see it. Each part is replaced when it changes, never altered. */
export interface ClassState {
  connection: Connection;
  pulse?: Pulse;
  overview?: Overview;
  roster: Roster | null;
  /** By learner id. */
  work: ReadonlyMap<string, Submission[]>;
  round: StaffRound | null;
  /** False until every part has been fetched once. */
  complete: boolean;
}

export const NO_CLASS: ClassState = {
  connection: 'connecting',
  roster: null,
  work: new Map(),
  round: null,
  complete: false,
};

/**
 * Follows a class. The server only stores and pages its answers: grids and grades are worked out
 * from this copy, so that no dashboard can hold up the room's loop.
 * @param wants the presenter needs the round, and the dashboard the work
 * @returns the way to stop
 */
export function followClass(
  client: ClassClient,
  id: string,
  wants: 'work' | 'round',
  onChange: (state: ClassState) => void,
): () => void {
  const path = `/classes/${encodeURIComponent(id)}`;
  let state = NO_CLASS;
  let fetched: Pulse | undefined;
  let cursor = 0;
  let busy = false;
  let stopped = false;

  function update(change: Partial<ClassState>): void {
    state = { ...state, ...change };
    if (!stopped) onChange(state);
  }

  async function fetchWork(afresh: boolean): Promise<void> {
    const work = new Map(afresh ? [] : state.work);
    /** By learner and attempt, since an answer that is graded again arrives again. */
    const changed = new Map<string, Map<string, Submission>>();
    let page: SubmissionPage = { submissions: [], next: afresh ? 0 : cursor, more: true };
    while (page.more && !stopped) {
      page = await client.call<SubmissionPage>('GET', `${path}/submissions?after=${page.next}`);
      for (const arrived of page.submissions) {
        const { learner, attempt } = arrived;
        const own =
          changed.get(learner) ?? new Map(work.get(learner)?.map((one) => [one.attempt.id, one]));
        changed.set(learner, own.set(attempt.id, arrived));
      }
    }
    for (const [learner, own] of changed) work.set(learner, [...own.values()]);
    cursor = page.next;
    update({ work });
  }

  async function catchUp(pulse: Pulse): Promise<void> {
    const afresh = pulse.epoch !== fetched?.epoch;
    const changed = (part: 'revision' | 'roster' | 'work'): boolean =>
      afresh || pulse[part] !== fetched?.[part];
    if (changed('revision')) update({ overview: await client.call<Overview>('GET', path) });
    if (wants === 'work') {
      if (changed('roster'))
        update({ roster: await client.call<Roster | null>('GET', `${path}/roster`) });
      if (changed('work')) await fetchWork(afresh);
    } else if (
      afresh ||
      pulse.round?.id !== state.round?.id ||
      pulse.round?.stage !== state.round?.stage
    ) {
      update({ round: await client.call<StaffRound | null>('GET', `${path}/round`) });
    }
    fetched = pulse;
    if (!state.complete) update({ complete: true });
  }

  async function refresh(): Promise<void> {
    if (busy) return;
    busy = true;
    try {
      while (state.pulse && state.pulse !== fetched && !stopped) await catchUp(state.pulse);
    } catch {
      // The stream reports a lost connection or link; all that is left to do here is try again.
      if (state.connection !== 'signed-out') setTimeout(() => void refresh(), RETRY_MS);
    }
    busy = false;
  }

  const stopListening = client.follow(
    `${path}/events`,
    (pulse: Pulse) => {
      update({ pulse });
      void refresh();
    },
    (connection) => update({ connection }),
  );
  return () => {
    stopped = true;
    stopListening();
  };
}
