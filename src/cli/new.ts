import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Option, type Command } from 'commander';
import { record } from '../authoring/record.ts';
import { scaffold, type Scaffold } from '../authoring/scaffold.ts';
import { openWorkshop } from '../authoring/workshop.ts';
import { readExercise } from '../course/exercises.ts';
import { courseFolders, readCourse } from '../course/index.ts';
import { shortPath } from '../course/problem.ts';
import { readProgram } from '../runtimes/node/read-program.ts';
import { describeRecording } from './record.ts';

interface Options extends Pick<Scaffold, 'kind' | 'title'> {
  chapter?: string;
  from?: string;
}

async function create(id: string, { kind, title, chapter: slug, from }: Options): Promise<void> {
  const folders = courseFolders();
  const { chapters } = readCourse(folders).course;
  const chapter = slug ? chapters.find((other) => other.slug === slug) : chapters.at(-1);
  if (!chapter) {
    const known = chapters.map((other) => other.slug).join(', ');
    throw new Error(
      `There is no chapter${slug ? ` “${slug}”` : ''}. Write content/chapters/${slug ?? '<slug>'}.mdx first${known && `, or choose one of ${known}`}.`,
    );
  }
  if (folders.some((folder) => existsSync(join(folder, 'exercises', id)))) {
    throw new Error(`There is already an exercise “${id}”. Choose another id.`);
  }
  const folder = scaffold(folders.at(-1) ?? '.', {
    id,
    kind,
    title,
    chapter: chapter.slug,
    concepts:
      chapter.concepts.length > 0 ? chapter.concepts : [kind === 'fix' ? 'blocking' : 'phases'],
    from: from === undefined ? undefined : readProgram(from),
  });
  console.log(`Created ${shortPath(folder)} in the chapter ${chapter.slug}.`);
  const exercise = readExercise(folder);
  if (exercise.kind === 'predict') {
    const workshop = openWorkshop();
    const recording = await record(exercise, workshop).finally(() => workshop.close());
    console.log(`Recorded ${describeRecording(id, recording)}`);
  }
  if (kind === 'fix' && from)
    console.log('Its harness.cjs is a sample. Have it call your starter.');
  console.log(`“tickwise verify ${id}” lists what is left to write.`);
}

export default function (command: Command): void {
  command
    .argument('<id>', 'its permanent id: lower-case letters, digits and hyphens')
    .addOption(
      new Option('--kind <kind>', 'what the learner does')
        .choices(['predict', 'fix'])
        .default('predict'),
    )
    .option('--chapter <slug>', 'the chapter that it ends (default: the last)')
    .option('--title <text>', 'its title (default: made from the id)')
    .option('--from <file>', 'your own program, or your own starter')
    .action(create);
}
