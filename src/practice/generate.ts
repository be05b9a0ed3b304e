import { BELIEF_NOTES } from '../explain/belief-notes.ts';
import type { Telling, TellingRequest } from '../explain/requests.ts';
import { quote } from '../explain/wording.ts';
import { CONCEPT_NAMES, CONCEPTS, type PredictExercise } from '../schemas/index.ts';
import { DEFAULT_NODE, type Belief, type Program } from '../trace/index.ts';
import { shuffledChoices } from './choices.ts';
import { Random } from './random.ts';
import { RECIPES } from './recipes.ts';
import { SETTINGS } from './settings.ts';
import type { Recipe } from './shapes/shape.ts';
import { puzzleId, type Difficulty, type PuzzleSpec } from './spec.ts';
import { Writer } from './writer.ts';

export interface Puzzle extends Omit<PredictExercise, 'chapter'> {
  spec: PuzzleSpec;
  /** The wrong beliefs that would give a different answer. */
  beliefs: Belief[];
  /** The rule that it turns on, where there is no belief to name. Backticks mark code. */
  lesson: string | undefined;
}

/** Runs the `telling` job: in the sandbox for a page, or on an engine of the caller's own. */
type Choose = (request: TellingRequest) => Telling | null | Promise<Telling | null>;

interface Candidate {
  program: Program;
  title: string;
  written: string[];
  lesson: string | undefined;
}

/** How many constructs are added to the shape that carries the idea. */
const EXTRAS: Record<Difficulty, number> = { 1: 0, 2: 2, 3: 4 };
const LONGEST_SOURCE = 44;
const BATCH = 8;
const BATCHES = 40;

/** The same spec always gives the same puzzle. */
export async function generatePuzzle(spec: PuzzleSpec, choose: Choose): Promise<Puzzle> {
  const recipe = RECIPES[spec.concept];
  const random = new Random(puzzleId(spec));
  for (let batch = 0; batch < BATCHES; batch++) {
    // A batch keeps to one shape, so that shapes which are seldom telling still get their share.
    const shapes = [random.pick(recipe.shapes)];
    const candidates = Array.from({ length: BATCH }, () =>
      writeCandidate({ ...recipe, shapes }, spec.difficulty, random),
    ).filter((candidate) => candidate !== undefined);
    const chosen = await choose({
      candidates: candidates.map(({ program }) => program),
      beliefs: recipe.beliefs,
      race: recipe.race ?? false,
    });
    const candidate = chosen && candidates[chosen.index];
    if (candidate) return assemble(spec, candidate, chosen);
  }
  throw new Error(`No puzzle on ${CONCEPT_NAMES[spec.concept]} came of seed ${spec.seed}.`);
}

/** Undefined when it came out too long. */
export function writeCandidate(
  recipe: Recipe,
  difficulty: Difficulty,
  random: Random,
): Candidate | undefined {
  const setting = random.pick(SETTINGS);
  const writer = new Writer(random, setting, recipe.extras, EXTRAS[difficulty]);
  const format = recipe.format ?? 'cjs';
  const source = writer.finish(random.pick(recipe.shapes)(writer), format);
  if (writer.exhausted || source.split('\n').length > LONGEST_SOURCE) return undefined;
  const entry = `main.${format}`;
  const program = { files: { [entry]: source }, entry, node: DEFAULT_NODE };
  return { program, title: setting.title, written: writer.written, lesson: writer.lesson };
}

function assemble(spec: PuzzleSpec, candidate: Candidate, chosen: Telling): Puzzle {
  const { orders, wrongAnswers } = chosen;
  const beliefs = wrongAnswers.map(({ belief }) => belief);
  const outputs = orders.orders.map(({ stdout }) => stdout);
  const others = [...wrongAnswers.map(({ stdout }) => stdout), candidate.written];

  const answers = outputs.map(
    (stdout, index) =>
      `${index === 0 ? 'It prints' : 'It can also print'} ${stdout.map(quote).join(', ')}.`,
  );
  const note = beliefs[0] && BELIEF_NOTES[beliefs[0]];
  return {
    kind: 'predict',
    id: puzzleId(spec),
    spec,
    title: candidate.title,
    concepts: [spec.concept],
    prompt: 'In what order does this program print? Leave out any line that never prints.',
    hints: [RECIPES[spec.concept].hint],
    explanation: [...answers, candidate.lesson ?? note?.refutation].join(' '),
    program: candidate.program,
    orders,
    choices: shuffledChoices(puzzleId(spec), outputs, others),
    asksGuaranteed: CONCEPTS.indexOf(spec.concept) >= CONCEPTS.indexOf('immediates'),
    beliefs,
    lesson: candidate.lesson,
  };
}
