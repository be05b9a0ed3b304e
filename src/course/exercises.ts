import { existsSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { exerciseFileSchema } from '../schemas/exercise-file.ts';
import type { FixFile, Measure, PredictFile } from '../schemas/index.ts';
import type { ExerciseSource, FixSource, PredictSource, Variant } from './course.ts';
import { checkSlug, listFolder, parseYaml, readText } from './files.ts';
import { HARNESS_ENTRY, harnessFiles } from './harness-files.ts';
import { collect, CourseError, fail, type Problem } from './problem.ts';
import { readRecording } from './recording.ts';
import { hiddenError, readSettings } from './settings.ts';

const HARNESS = 'harness.cjs';
const NOT_RUN = /^(exercise\.yaml|prompt\.md|explanation\.md|recorded\.json|solutions|wrong)$/;
const DEFAULT_MAX_BLOCK_MS = 50;
const MEASURE_LABELS = {
  block: 'longest block',
  latency: 'p99 latency',
  'pool-wait': 'p99 pool wait',
};

type Common = 'id' | 'folder' | 'title' | 'chapter' | 'concepts' | 'prompt' | 'explanation';

/** The files that a run sees, by relative path. */
function runnableFiles(folder: string, prefix = ''): [string, string][] {
  return listFolder(join(folder, prefix))
    .filter(({ name }) => !NOT_RUN.test(prefix + name))
    .flatMap((entry): [string, string][] => {
      const name = prefix + entry.name;
      if (entry.isDirectory()) return runnableFiles(folder, `${name}/`);
      return [[name, readText(join(folder, name))]];
    });
}

function findScript(folder: string, stem: string): string {
  const [name, other] = [`${stem}.cjs`, `${stem}.mjs`].filter((n) => existsSync(join(folder, n)));
  if (other) fail(folder, `It has both ${stem}.cjs and ${stem}.mjs.`, 'Keep one.');
  return name ?? fail(folder, `It has no ${stem}.`, `Add ${stem}.cjs or ${stem}.mjs.`);
}

function readVariants(folder: string, extension: string): Variant[] {
  return listFolder(folder).map(({ name }) => {
    const path = join(folder, name);
    if (extname(name) !== extension) {
      fail(path, `It is not a ${extension} file, as the starter is.`, 'Rename or remove it.');
    }
    return { name: basename(name, extension), path, code: readText(path) };
  });
}

function readPrediction(folder: string, settings: PredictFile): Omit<PredictSource, Common> {
  const entry = findScript(folder, 'program');
  const files = Object.fromEntries(runnableFiles(folder));
  const recordingPath = join(folder, 'recorded.json');
  return {
    kind: 'predict',
    settings,
    path: join(folder, entry),
    program: { files, entry, env: settings.env, node: settings.node },
    recordingPath,
    recording: readRecording(recordingPath),
    asksGuaranteed: false,
  };
}

function measureOf({ measure }: FixFile): Measure {
  if (measure.kind === 'block') return { ...measure, label: MEASURE_LABELS.block, unit: 'ms' };
  const { maxBlock = DEFAULT_MAX_BLOCK_MS } = measure;
  if (measure.kind === 'custom') return { ...measure, maxBlock };
  return { ...measure, maxBlock, label: MEASURE_LABELS[measure.kind], unit: 'ms' };
}

function readFix(folder: string, settings: FixFile): Omit<FixSource, Common> {
  const starter = findScript(folder, 'starter');
  const extension = extname(starter);
  const file = `answer${extension}`;
  const others = runnableFiles(folder).filter(([name]) => name !== starter && name !== HARNESS);
  const harness = readText(join(folder, HARNESS));
  return {
    kind: 'fix',
    settings,
    path: join(folder, starter),
    file,
    starter: readText(join(folder, starter)),
    program: {
      files: { ...Object.fromEntries(others), [HARNESS]: harness, ...harnessFiles(file) },
      entry: HARNESS_ENTRY,
      env: settings.env,
      node: settings.node,
    },
    measure: measureOf(settings),
    lab: settings.causes && { causes: settings.causes },
    shown: [...others.map(([name]) => name), HARNESS],
    solutions: readVariants(join(folder, 'solutions'), extension),
    wrong: readVariants(join(folder, 'wrong'), extension),
  };
}

/** Throws a `CourseError`. `asksGuaranteed` is for the course to set, since it depends on order. */
export function readExercise(folder: string): ExerciseSource {
  const id = basename(folder);
  checkSlug(id, folder);
  const problems: Problem[] = [];
  const path = join(folder, 'exercise.yaml');
  const parts = collect(problems, () => {
    const settings = parseYaml(exerciseFileSchema, readText(path), path);
    return settings.kind === 'fix' ? readFix(folder, settings) : readPrediction(folder, settings);
  });
  const [prompt = '', explanation = ''] = ['prompt.md', 'explanation.md'].map((name) =>
    collect(problems, () => readText(join(folder, name)).trim()),
  );
  if (!parts || problems.length > 0) throw new CourseError(problems);
  const { title, chapter, concepts } = parts.settings;
  return { id, folder, title, chapter, concepts, prompt, explanation, ...parts };
}

export function readExercises(root: string, problems: Problem[]): ExerciseSource[] {
  return listFolder(root)
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => collect(problems, () => readExercise(join(root, name)), name) ?? []);
}

/** One exercise, without the cost of reading the rest of the course. */
export function findExercise(folders: string[], id: string): ExerciseSource {
  const root = folders
    .map((folder) => join(folder, 'exercises'))
    .find((path) => listFolder(path).some(({ name }) => name === id));
  if (!root) throw new Error(`There is no exercise “${id}”. “tickwise list” shows their ids.`);
  const exercise = readExercise(join(root, id));
  const hidden = folders.flatMap((folder) => readSettings(folder).hide);
  if (hidden.includes(id) || hidden.includes(exercise.chapter)) throw hiddenError(id);
  return exercise;
}
