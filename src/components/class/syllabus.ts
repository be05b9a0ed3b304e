import type { Course } from '../../course/course.ts';
import type { Syllabus } from './staff/use-class.ts';
import { outlineOf } from '../progress/outline.ts';

export function syllabusOf(course: Pick<Course, 'chapters' | 'exercises'>): Syllabus {
  return {
    chapters: outlineOf(course),
    exercises: Object.fromEntries(
      course.exercises.map(({ id, title, kind }) => [id, { title, kind }]),
    ),
  };
}
