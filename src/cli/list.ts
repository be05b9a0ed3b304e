import type { Command } from 'commander';
import { courseFolders } from '../course/folders.ts';
import { readCourse } from '../course/load.ts';
import { CourseError, shortPath } from '../course/problem.ts';
import { jsonOption } from './options.ts';

export default function (command: Command): void {
  command.addOption(jsonOption()).action(({ json }: { json?: boolean }) => {
    const { course, problems } = readCourse(courseFolders());
    const width = Math.max(0, ...course.exercises.map(({ id }) => id.length));
    let heading = '';
    for (const { id, kind, chapter, title, path } of course.exercises) {
      if (json) {
        console.log(JSON.stringify({ id, kind, chapter, title, file: shortPath(path) }));
        continue;
      }
      if (chapter !== heading) console.log(`${heading && '\n'}${chapter}`);
      heading = chapter;
      console.log(`  ${id.padEnd(width)}  ${kind.padEnd('predict'.length)}  ${title}`);
    }
    if (problems.length > 0) throw new CourseError(problems);
  });
}
