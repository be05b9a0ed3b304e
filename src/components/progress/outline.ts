import type { Course } from '../../course/course.ts';
import type { Progress } from '../../progress/merge.ts';
import { countsForExercise, exerciseScores } from '../../progress/scores.ts';
import type { Concept } from '../../schemas/index.ts';

/** What the browser needs to know of a chapter. */
export interface ChapterOutline {
  slug: string;
  number: number;
  title: string;
  concepts: Concept[];
  exercises: string[];
}

export function outlineOf({ chapters }: Pick<Course, 'chapters'>): ChapterOutline[] {
  return chapters.map(({ slug, number, title, concepts, exercises }) => ({
    slug,
    number,
    title,
    concepts,
    exercises,
  }));
}

/**
 * Where to carry on: the first exercise not yet passed, from the chapter last worked on, and then
 * round to any that were skipped. Undefined when every one is passed.
 */
export function resumePoint(
  outline: ChapterOutline[],
  { attempts, drafts }: Progress,
): { chapter: ChapterOutline; path: string; started: boolean } | undefined {
  const chapterOf = new Map(
    outline.flatMap(({ exercises }, index) => exercises.map((id) => [id, index])),
  );
  const scores = exerciseScores(attempts);
  const work = [...attempts.filter(countsForExercise), ...drafts].filter(({ exercise }) =>
    chapterOf.has(exercise),
  );
  const latest = work.sort((a, b) => a.at - b.at).at(-1);
  const from = chapterOf.get(latest?.exercise ?? '') ?? 0;
  for (const chapter of [...outline.slice(from), ...outline.slice(0, from)]) {
    const open = chapter.exercises.find((id) => !scores.get(id)?.passed);
    if (open === undefined && (latest || chapter.exercises.length > 0)) continue;
    const begun = work.some(({ exercise }) => chapter.exercises.includes(exercise));
    const path = `/chapters/${chapter.slug}/${begun ? `#${open ?? ''}` : ''}`;
    return { chapter, path, started: latest !== undefined };
  }
  return undefined;
}
