import { draftOf, type Progress } from '../../progress/merge.ts';
import { sittings, type Sitting } from '../../progress/scores.ts';
import type { ProgressStore } from '../../progress/store.ts';

/*
 * A test under way lives in drafts, so that it survives a reload and follows the learner to another
 * tab or device. The draft named after the test lists its sitting and questions, and each question
 * has a draft of its own. Attempts are made only at the end.
 */

export type TestKind = 'exam' | 'placement';

export interface Paper {
  kind: TestKind;
  sitting: string;
  /** Ids of generated puzzles and of fixes. */
  questions: string[];
}

const paperId = (kind: TestKind): string => `${kind}:paper`;

/** Names both a question's draft and its attempt, so that finishing in two tabs counts once. */
export function answerId(
  { kind, sitting }: Pick<Paper, 'kind' | 'sitting'>,
  index: number,
): string {
  return `${kind}:${sitting}:${String(index).padStart(2, '0')}`;
}

export function beginPaper(store: ProgressStore, { kind, sitting, questions }: Paper): void {
  store.saveDraft(paperId(kind), { lines: [sitting, ...questions] });
}

export function abandonPaper(store: ProgressStore, kind: TestKind): void {
  store.saveDraft(paperId(kind), { lines: [] });
}

/** The paper that is under way, if one is, and the sittings that are finished. */
export function standingIn(
  progress: Progress,
  kind: TestKind,
): { paper?: Paper; finished: Sitting[] } {
  const finished = sittings(progress.attempts, kind).filter((sitting) => sitting.finished);
  const [sitting, ...questions] = draftOf(progress, paperId(kind)).lines ?? [];
  if (sitting === undefined || finished.some(({ id }) => id === sitting)) return { finished };
  return { paper: { kind, sitting, questions }, finished };
}
