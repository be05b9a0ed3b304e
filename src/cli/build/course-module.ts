import type { Plugin } from 'vite';
import type { Course } from '../../course/index.ts';
import type { Exercise } from '../../schemas/index.ts';

const NAME = 'virtual:tickwise/course';

const literal = (data: unknown): string => `JSON.parse(${JSON.stringify(JSON.stringify(data))})`;

/** Hands the loaded course to the pages. src/env.d.ts has its types. */
export function courseModule(
  course: Course,
  exercises: Exercise[],
  documents: { path: string }[],
): Plugin {
  const loaders = documents
    .map(({ path }) => JSON.stringify(path))
    .map((path) => `${path}: () => import(${path})`);
  return {
    name: 'tickwise:course',
    resolveId: { filter: { id: new RegExp(`^${NAME}$`) }, handler: () => `\0${NAME}` },
    load: {
      filter: { id: new RegExp(`${NAME}$`) },
      handler() {
        if (this.environment.name === 'client') {
          this.error(`${NAME} is for building pages. Pass what a component needs as props.`);
        }
        return [
          `export const course = ${literal(course)};`,
          `export const exercises = ${literal(exercises)};`,
          `export const documents = { ${loaders.join(', ')} };`,
        ].join('\n');
      },
    },
  };
}
