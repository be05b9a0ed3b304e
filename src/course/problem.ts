import { relative } from 'node:path';

/** One mistake of an author's. */
export interface Problem {
  /** The exercise, example or page that it belongs to; absent for a folder's settings. */
  id?: string;
  path: string;
  message: string;
  remedy: string;
}

/** Relative to the working directory, when the file is below it. */
export function shortPath(path: string): string {
  const short = relative('.', path);
  return short.startsWith('..') ? path : short || '.';
}

export function describeProblem({ path, message, remedy }: Problem): string {
  return `${shortPath(path)}: ${message}\n  → ${remedy}`;
}

/** Lists every problem, so that an author need not meet them one at a time. */
export class CourseError extends Error {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems.map(describeProblem).join('\n'));
    this.problems = problems;
  }
}

export function fail(path: string, message: string, remedy: string): never {
  throw new CourseError([{ path, message, remedy }]);
}

/** Gives what `read` returns, or adds what is wrong with it to `problems`. */
export function collect<T>(problems: Problem[], read: () => T, id?: string): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof CourseError)) throw error;
    problems.push(...error.problems.map((problem) => ({ ...problem, id })));
    return undefined;
  }
}
