import { describe, expect, test } from 'vitest';
import { testEngine } from '../../tests/support/engine.ts';
import { diagnose } from '../explain/diagnose.ts';
import { telling } from '../explain/telling.ts';
import { localNode } from '../runtimes/node/index.ts';
import { CONCEPTS } from '../schemas/index.ts';
import { NODE_MAJORS, stdoutOf } from '../trace/index.ts';
import { generatePuzzle, writeCandidate } from './generate.ts';
import { Random } from './random.ts';
import { RECIPES } from './recipes.ts';
import { DIFFICULTIES, parsePuzzleId, puzzleId, type PuzzleSpec } from './spec.ts';

/** `PRACTICE_SEEDS=20` tries that many seeds at every difficulty and on every major, in place of the usual sample. */
const SEEDS = Number(process.env.PRACTICE_SEEDS ?? 0);

const generate = (spec: PuzzleSpec) =>
  generatePuzzle(spec, (request) => telling(testEngine(), request));

const sample = CONCEPTS.flatMap((concept, index): PuzzleSpec[] =>
  SEEDS
    ? DIFFICULTIES.flatMap((difficulty) =>
        Array.from({ length: SEEDS }, (_, seed) => ({ concept, difficulty, seed })),
      )
    : [{ concept, difficulty: DIFFICULTIES[index % 3], seed: index }],
);

/** The usual sample takes the majors in turn. */
const majorsFor = ({ seed }: PuzzleSpec) =>
  SEEDS ? NODE_MAJORS : [NODE_MAJORS[Math.floor(seed / 3) % NODE_MAJORS.length]];

function expectOffered(answer: string[], choices: string[]) {
  const left = [...choices];
  for (const line of answer) expect(left.splice(left.indexOf(line), 1)).toEqual([line]);
}

describe.each(sample)('$concept, difficulty $difficulty, seed $seed', (spec) => {
  test(
    'real Node prints an accepted order, and the wrong belief is caught',
    { timeout: 60_000 },
    async () => {
      const { program, orders, choices, beliefs } = await generate(spec);
      const accepted = orders.orders.map(({ stdout }) => stdout);
      for (const node of majorsFor(spec)) {
        const printed = stdoutOf(
          await localNode({ measureBlocks: false }).run({ ...program, node }),
        );
        expect(accepted, `Node ${node}`).toContainEqual(printed);
        expect(choices).not.toEqual(printed);
        expectOffered(printed, choices);
      }
      expect(accepted.length > 1).toBe(spec.concept === 'races');
      if (RECIPES[spec.concept].beliefs.length === 0) return;

      const [believed] = testEngine().orders(program, {
        belief: beliefs[0],
        maxSchedules: 1,
      }).orders;
      expect(
        diagnose(testEngine(), { program, orders, prediction: believed.stdout }).beliefs,
      ).toContain(beliefs[0]);
      expectOffered(believed.stdout, choices);
    },
  );
});

test.each(CONCEPTS)('every shape of %s can make a puzzle', { timeout: 60_000 }, (concept) => {
  const recipe = RECIPES[concept];
  const barren = recipe.shapes.filter((shape) => {
    const random = new Random(concept);
    const candidates = Array.from(
      { length: 12 },
      () => writeCandidate({ ...recipe, shapes: [shape] }, 1, random)!.program,
    );
    return !telling(testEngine(), {
      candidates,
      beliefs: recipe.beliefs,
      race: recipe.race ?? false,
    });
  });
  expect(barren.map(String)).toEqual([]);
});

test.each(CONCEPTS.filter((concept) => RECIPES[concept].beliefs.length === 0))(
  'every shape of %s, which has no belief to refute, gives its own lesson',
  (concept) => {
    const recipe = RECIPES[concept];
    const lessons = recipe.shapes.map(
      (shape) => writeCandidate({ ...recipe, shapes: [shape] }, 1, new Random(concept))?.lesson,
    );
    expect(lessons).toEqual(recipe.shapes.map(() => expect.stringMatching(/\.$/)));
  },
);

test('a spec always gives the same puzzle', async () => {
  const spec = { concept: 'phases', difficulty: 3, seed: 99 } as const;
  expect(await generate(spec)).toEqual(await generate(parsePuzzleId(puzzleId(spec))!));
});

test('seeds differ in structure, not only in words, and harder puzzles are longer', async () => {
  const drawn = (difficulty) =>
    Promise.all(
      Array.from({ length: 12 }, (_, seed) => generate({ concept: 'ticks', difficulty, seed })),
    );
  const [easy, hard] = [await drawn(1), await drawn(3)];
  const structures = easy.map(({ program }) => program.files[program.entry].replace(/'.*?'/g, ''));
  expect(new Set(structures).size).toBeGreaterThanOrEqual(9);
  const lengths = (puzzles) => puzzles.map(({ choices }) => choices.length);
  expect(Math.min(...lengths(hard))).toBeGreaterThan(Math.max(...lengths(easy)));
});

test.each(['', 'count-primes', 'puzzle:ticks:4:1', 'puzzle:constructor:1:1', 'puzzle:ticks:1:x'])(
  '“%s” is no puzzle id',
  (id) => {
    expect(parsePuzzleId(id)).toBeUndefined();
  },
);
