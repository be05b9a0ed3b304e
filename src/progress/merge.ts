import type { Attempt, Draft, Learner } from '../schemas/index.ts';

export interface Progress {
  learner?: Learner | undefined;
  attempts: Attempt[];
  drafts: Draft[];
}

export function emptyProgress(): Progress {
  return { attempts: [], drafts: [] };
}

/** Identifies a draft across merges. */
export function draftId(draft: Pick<Draft, 'exercise' | 'device'>): string {
  return `${draft.device ?? ''}/${draft.exercise}`;
}

function compare(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** Equal times fall back on content, so that every device picks the same one. */
function later(a: Draft, b: Draft): Draft {
  const content = ({ code, lines, guaranteed, cause, hints, solutionViewed }: Draft): string =>
    JSON.stringify([code, lines, guaranteed, cause, hints, solutionViewed]);
  return (a.at - b.at || compare(content(a), content(b))) >= 0 ? a : b;
}

/**
 * The one merge behind tabs, imports, class sync and the command line: every attempt once, oldest
 * first, and each device's latest draft. An attempt never changes, so the first with an id stands,
 * as does the first part that names a learner.
 */
export function mergeProgress(...parts: Partial<Progress>[]): Progress {
  const attempts = new Map<string, Attempt>();
  const drafts = new Map<string, Draft>();
  let learner: Learner | undefined;
  for (const part of parts) {
    for (const attempt of part.attempts ?? []) {
      if (!attempts.has(attempt.id)) attempts.set(attempt.id, attempt);
    }
    for (const draft of part.drafts ?? []) {
      const known = drafts.get(draftId(draft));
      drafts.set(draftId(draft), known ? later(known, draft) : draft);
    }
    if (Object.values(part.learner ?? {}).some(Boolean)) learner ??= part.learner;
  }
  return {
    ...(learner && { learner }),
    attempts: [...attempts.values()].sort((a, b) => a.at - b.at || compare(a.id, b.id)),
    drafts: [...drafts.values()].sort((a, b) => a.at - b.at || compare(draftId(a), draftId(b))),
  };
}

/** An exercise's latest draft, from any device. Help that was taken on any of them stays taken. */
export function draftOf(progress: Progress, exercise: string): Draft {
  let latest: Draft = { exercise, at: 0, hints: 0, solutionViewed: false };
  for (const draft of progress.drafts) {
    if (draft.exercise !== exercise) continue;
    latest = {
      ...draft,
      hints: Math.max(draft.hints, latest.hints),
      solutionViewed: draft.solutionViewed || latest.solutionViewed,
    };
  }
  return latest;
}
