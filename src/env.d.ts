/** The course that is being built, from src/cli/build/course-module.ts. Not for the browser. */
declare module 'virtual:tickwise/course' {
  export const course: import('./course/course.ts').Course;
  /** In course order. Prompts, hints and explanations are HTML. */
  export const exercises: import('./schemas/index.ts').Exercise[];
  /** Loads a chapter or reference page, by its `path`. */
  export const documents: Record<
    string,
    () => Promise<import('astro').MDXInstance<Record<string, unknown>>>
  >;
}
