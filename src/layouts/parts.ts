import type { Chapter } from '../course/course.ts';

/** Runs of chapters under one heading. A team's own order may split a part in two. */
export function partsOf(chapters: Chapter[]): { title: string; chapters: Chapter[] }[] {
  const parts: { title: string; chapters: Chapter[] }[] = [];
  for (const chapter of chapters) {
    const title = chapter.part ?? (parts.length === 0 ? 'Chapters' : 'More chapters');
    const last = parts.at(-1);
    if (last && (chapter.part ? last.title === title : !last.chapters[0]?.part)) {
      last.chapters.push(chapter);
    } else parts.push({ title, chapters: [chapter] });
  }
  return parts;
}
