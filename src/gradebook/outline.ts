import { EXAM } from '../schemas/index.ts';

/** As much of a course as grades need. */
export interface Outline {
  chapters: { slug: string; title: string; exercises: string[] }[];
}

export interface Assignment {
  /** A chapter's slug, or `EXAM`. */
  item: string;
  /** Milliseconds since 1970. */
  due: number | null;
}

/** Work due at 23:59 is on time until that minute has ended. */
export function endOfMinute(at: number): number {
  return Math.floor(at / 60_000) * 60_000 + 59_999;
}

export const COUNTS = ['completion', 'first-attempt'] as const;
export type Count = (typeof COUNTS)[number];

/** What is graded, and by which figure. With no assignments, everything is. */
export interface Plan {
  count: Count;
  assignments: Assignment[];
}

export interface Graded {
  chapters: (Outline['chapters'][number] & { due: number | null })[];
  exam: { due: number | null } | null;
}

/** The part of the course that some assignments cover, in course order. */
export function gradedPart(outline: Outline, assignments: Assignment[]): Graded {
  const dues = new Map(assignments.map(({ item, due }) => [item, due]));
  const covers = (item: string): boolean => dues.size === 0 || dues.has(item);
  return {
    chapters: outline.chapters
      .filter(({ slug, exercises }) => covers(slug) && exercises.length > 0)
      .map((chapter) => ({ ...chapter, due: dues.get(chapter.slug) ?? null })),
    exam: covers(EXAM) ? { due: dues.get(EXAM) ?? null } : null,
  };
}
