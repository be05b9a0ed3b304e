export type * from './course.ts';
export { findExercise } from './exercises.ts';
export { courseFolders } from './folders.ts';
export { loadCourse, readCourse } from './load.ts';
export { CourseError, describeProblem, type Problem } from './problem.ts';
export { shipExercises } from './ship.ts';
