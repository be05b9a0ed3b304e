import { Refusal, type ClassClient } from '../../../classroom/client.ts';
import type { ClassSummary, StaffHome } from '../../../classroom/protocol.ts';
import { readPreference, writePreference } from '../../site/preferences.ts';
import { classClient } from '../api.ts';

/** Several, since an assistant has a link for each class. */
const STORAGE_KEY = 'tickwise-staff';

function storedTokens(): string[] {
  const [version, ...tokens] = readPreference(STORAGE_KEY)?.split(' ') ?? [];
  return version === '1' ? tokens : [];
}

export function storeTokens(tokens: string[]): void {
  writePreference(STORAGE_KEY, ['1', ...tokens].join(' '));
}

export interface Teaching {
  /** Present when one of the links is the instructor's. */
  instructor: ClassClient | undefined;
  classes: (ClassSummary & { client: ClassClient })[];
  /** The link that was just opened does not work. */
  rejected: boolean;
}

/** What this browser's links give access to, with `opened` added. Dead links are dropped. */
export async function loadTeaching(opened?: string): Promise<Teaching> {
  const tokens = [...new Set([...storedTokens(), ...(opened ? [opened] : [])])];
  // Kept before it is tried, so that a link opened while the server is down is not lost.
  storeTokens(tokens);
  const homes = await Promise.all(
    tokens.map(async (token) => {
      const client = classClient(token);
      try {
        return [{ token, client, ...(await client.call<StaffHome>('GET', '/classes')) }];
      } catch (error) {
        if (error instanceof Refusal && [401, 403].includes(error.status)) return [];
        throw error;
      }
    }),
  );
  const valid = homes.flat();
  storeTokens(valid.map(({ token }) => token));
  const instructor = valid.find(({ role }) => role === 'instructor');
  return {
    instructor: instructor?.client,
    classes: (instructor ? [instructor] : valid).flatMap(({ classes, client }) =>
      classes.map((one) => ({ ...one, client })),
    ),
    rejected: opened !== undefined && !valid.some(({ token }) => token === opened),
  };
}
