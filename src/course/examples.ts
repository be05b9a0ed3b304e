import { join } from 'node:path';
import { readProgram } from '../runtimes/node/read-program.ts';
import { exampleFileSchema } from '../schemas/example.ts';
import type { Program } from '../trace/index.ts';
import type { Example } from './course.ts';
import { checkSlug, listFolder, readOptionalYaml } from './files.ts';
import { collect, fail, type Problem } from './problem.ts';
import { readRecording } from './recording.ts';

/** A script whose name begins with `_` is a module that examples load, not an example. */
const EXAMPLE = /^([^_].*)\.[cm]?[jt]s$/;

function readWithUnixEndings(path: string): Program {
  try {
    const { entry, files } = readProgram(path);
    for (const [name, text] of Object.entries(files)) files[name] = text.replaceAll('\r\n', '\n');
    return { entry, files };
  } catch (error) {
    return fail(path, (error as Error).message, 'Let it load only small text files.');
  }
}

function readExample(folder: string, page: string, file: string, name: string): Example {
  const path = join(folder, file);
  if (!/\.[cm]js$/.test(file)) {
    const remedy = `Rename it to ${name}.cjs or ${name}.mjs, or to _${file} if examples load it.`;
    fail(path, 'An example is JavaScript, and its extension names its module type.', remedy);
  }
  checkSlug(name, path);
  const settings = readOptionalYaml(exampleFileSchema, join(folder, `${name}.yaml`));
  const recordingPath = join(folder, `${name}.recorded.json`);
  return {
    id: `${page}/${name}`,
    page,
    name,
    path,
    settings,
    program: { ...readWithUnixEndings(path), env: settings.env },
    recordingPath,
    recording: readRecording(recordingPath),
  };
}

/** `root` holds one folder of examples for each page. */
export function readExamples(root: string, problems: Problem[]): Example[] {
  const pages = listFolder(root).filter((entry) => entry.isDirectory());
  return pages.flatMap(({ name: page }) =>
    listFolder(join(root, page)).flatMap(({ name: file }) => {
      const name = EXAMPLE.exec(file)?.[1];
      if (name === undefined) return [];
      const read = (): Example => readExample(join(root, page), page, file, name);
      return collect(problems, read, `${page}/${name}`) ?? [];
    }),
  );
}
