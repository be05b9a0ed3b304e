import type { Count, Graded } from './outline.ts';
import { countedShare, type Standing } from './standing.ts';

/** One figure of the gradebook. */
export interface Column {
  title: string;
  /** A share is from 0 to 1, and is written out of the column's points. */
  unit: 'share' | 'tally';
  /** Whether an LMS should import it. The others are there to be read. */
  counts: boolean;
  value: (standing: Standing) => number | null;
}

export const GRADE = 'Grade';

const FIGURES: [Count, string][] = [
  ['completion', 'completion'],
  ['first-attempt', 'first attempt'],
];

export function columnsOf(graded: Graded, count: Count): Column[] {
  const columns = graded.chapters.flatMap((chapter, index) => {
    // An LMS tells columns apart by heading.
    const twice = graded.chapters.some(
      (other) => other !== chapter && other.title === chapter.title,
    );
    const name = twice ? `${chapter.title} [${chapter.slug}]` : chapter.title;
    return FIGURES.map(([figure, label]): Column => ({
      title: `${name} - ${label}`,
      unit: 'share',
      counts: figure === count,
      value: ({ chapters }) => (chapters[index] ? countedShare(chapters[index], figure) : null),
    }));
  });
  if (graded.exam)
    columns.push({ title: 'Exam', unit: 'share', counts: true, value: ({ exam }) => exam });

  const summary = (title: string, unit: Column['unit'], value: Column['value']): void => {
    columns.push({ title, unit, counts: false, value });
  };
  if (graded.chapters.length > 0) {
    for (const [figure, label] of FIGURES) {
      summary(`All chapters - ${label}`, 'share', ({ course }) => countedShare(course, figure));
    }
    summary(GRADE, 'share', ({ course }) => countedShare(course, count));
  }
  summary('Late', 'tally', ({ late, examLate }) => late.size + Number(examLate));
  summary('Hints', 'tally', ({ course }) => course.hints);
  summary('Solutions viewed', 'tally', ({ course }) => course.viewedSolutions);
  return columns;
}
