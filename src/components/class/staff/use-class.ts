import { useEffect, useState } from 'preact/hooks';
import type { ClassClient } from '../../../classroom/client.ts';
import { followClass, NO_CLASS, type ClassState } from '../../../classroom/feed.ts';
import type { Overview } from '../../../classroom/protocol.ts';
import type { Outline } from '../../../gradebook/outline.ts';
import type { ExerciseSummary } from '../../../schemas/index.ts';

/** The course, as staff pages are given it. */
export interface Syllabus extends Outline {
  exercises: Record<string, Pick<ExerciseSummary, 'title' | 'kind'>>;
}

/** A class that has loaded, and the way to act on it. */
export interface Desk extends ClassState {
  overview: Overview;
  syllabus: Syllabus;
  /** `path` is under the class's own. */
  call: ClassClient['call'];
}

export function useClass(
  { client, id }: { client: ClassClient; id: string },
  wants: 'work' | 'round',
  syllabus: Syllabus,
): [Desk | undefined, ClassState['connection']] {
  const [state, setState] = useState(NO_CLASS);
  useEffect(() => followClass(client, id, wants, setState), [client, id, wants]);
  const { overview, connection } = state;
  const call: Desk['call'] = (method, path, body) =>
    client.call(method, `/classes/${id}${path}`, body);
  return [overview && { ...state, overview, syllabus, call }, connection];
}
