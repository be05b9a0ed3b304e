import { hash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildChild, buildLibraries } from '../../scripts/bundle.mjs';
import { writeAtomically } from '../../scripts/stamp.mjs';
import { fixProgram, outputKey, readReport } from '../../graders/index.ts';
import { PATIENCE } from '../check/limits.ts';
import { shuffledChoices } from '../practice/choices.ts';
import type { BuiltinRuntime } from '../runtimes/index.ts';
import { builtinRuntime } from '../runtimes/node/index.ts';
import type { Exercise, FixExercise, PredictExercise, Report } from '../schemas/index.ts';
import { DEFAULT_NODE } from '../trace/index.ts';
import type { Course, ExerciseSource, FixSource, PredictSource } from './course.ts';
import { listFolder } from './files.ts';
import { OUR_FOLDER } from './folders.ts';
import { literalLines } from './literal-lines.ts';
import { fail } from './problem.ts';
import { recordedOutputs } from './recording.ts';

type Remember = <T>(input: unknown, work: () => Promise<T>) => Promise<T>;

/** Results are kept by their input and by the engine that produced them. */
async function diskCache(): Promise<Remember> {
  buildLibraries();
  const libraries = join(OUR_FOLDER, '.build', 'libraries');
  const scripts = listFolder(libraries).filter((entry) => entry.isFile());
  const engine = [await buildChild(), ...scripts.map(({ name }) => join(libraries, name))].map(
    (path) => hash('sha256', readFileSync(path)),
  );
  return async <T>(input: unknown, work: () => Promise<T>) => {
    const key = hash('sha256', JSON.stringify([engine, input]));
    const path = join('node_modules', '.cache', 'tickwise', `${key}.json`);
    if (existsSync(path)) return JSON.parse(readFileSync(path, 'utf8')) as T;
    const result = await work();
    writeAtomically(path, JSON.stringify(result));
    return result;
  };
}

const mendRemedy = (id: string): string => `Mend it until “tickwise verify ${id}” passes.`;

function teaching(source: ExerciseSource): Omit<PredictExercise, Specific> {
  const { id, title, chapter, concepts, prompt, explanation, settings, program } = source;
  return { id, title, chapter, concepts, prompt, explanation, hints: settings.hints, program };
}
type Specific = 'kind' | 'orders' | 'choices' | 'asksGuaranteed';

async function shipPrediction(
  source: PredictSource,
  builtin: BuiltinRuntime,
  remember: Remember,
): Promise<PredictExercise> {
  const { id, path, program, settings, asksGuaranteed } = source;
  const orders = await remember(program, async () => {
    const found = await builtin.orders(program, PATIENCE);
    const stop = found.orders.find((order) => order.stop)?.stop;
    if (stop) fail(path, stop.message, mendRemedy(id));
    return found;
  });
  const outputs = orders.orders.map(({ stdout }) => stdout);
  const accepted = new Set(outputs.map(outputKey));
  const real = recordedOutputs(source, program.node ?? DEFAULT_NODE);
  if (real.some(({ stdout }) => !accepted.has(outputKey(stdout))))
    fail(path, 'What real Node printed for it would be marked wrong.', mendRemedy(id));
  const others = new Set([...literalLines(program), ...settings.decoys]);
  const choices = shuffledChoices(id, outputs, [[...others]]);
  return { ...teaching(source), kind: 'predict', orders, choices, asksGuaranteed };
}

async function shipFix(
  source: FixSource,
  builtin: BuiltinRuntime,
  remember: Remember,
): Promise<FixExercise> {
  const { id, folder, file, starter, measure, lab, shown, solutions } = source;
  function reportOn(code: string): Promise<Report | null> {
    const program = fixProgram(source, code);
    return remember(program, async () => readReport(await builtin.run(program, PATIENCE)).report);
  }
  const before = await reportOn(starter);
  const after = solutions[0] && (await reportOn(solutions[0].code));
  if (!after || after.failures.length > 0) {
    fail(folder, 'It has no working solution.', mendRemedy(id));
  }
  return {
    ...teaching(source),
    kind: 'fix',
    file,
    starter,
    measure,
    lab,
    shown,
    solutions: solutions.map(({ name, code }) => ({ name, code })),
    choices: shuffledChoices(id, [after.milestones], [before?.milestones ?? []]),
    before,
  };
}

/** The exercises as pages and the class server receive them. */
export async function shipExercises(course: Pick<Course, 'exercises'>): Promise<Exercise[]> {
  const remember = await diskCache();
  const builtin = builtinRuntime();
  try {
    return await Promise.all(
      course.exercises.map((source) =>
        source.kind === 'fix'
          ? shipFix(source, builtin, remember)
          : shipPrediction(source, builtin, remember),
      ),
    );
  } finally {
    builtin.close();
  }
}
