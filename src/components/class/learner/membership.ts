import type { Member, Room } from '../../../classroom/protocol.ts';
import { readPreference } from '../../site/preferences.ts';

export const MEMBERSHIP_KEY = 'tickwise-class';

/** The class that this browser belongs to, with enough to show it while offline. */
export interface Membership {
  version: 1;
  token: string;
  learner: Member;
  room: Omit<Room, 'round'>;
}

export function readMembership(): Membership | undefined {
  try {
    const stored = JSON.parse(readPreference(MEMBERSHIP_KEY) ?? '{}') as Partial<Membership>;
    return stored.version === 1 ? (stored as Membership) : undefined;
  } catch {
    return undefined;
  }
}

/** Joining without storage would leave a learner whom nobody can sign in as. */
export function assertStorageWorks(): void {
  try {
    localStorage.setItem(`${MEMBERSHIP_KEY}-probe`, ' '.repeat(2_000));
    localStorage.removeItem(`${MEMBERSHIP_KEY}-probe`);
  } catch (cause) {
    throw new Error(
      'This browser’s storage is blocked or full, so it could not remember your class. Allow site data, or use another browser.',
      { cause },
    );
  }
}
