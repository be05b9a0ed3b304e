import { CONCEPTS, type Concept } from '../schemas/concept.ts';

export const DIFFICULTIES = [1, 2, 3] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const DIFFICULTY_NAMES: Record<Difficulty, string> = { 1: 'Easy', 2: 'Medium', 3: 'Hard' };

/** With the generator, this determines a puzzle. */
export interface PuzzleSpec {
  concept: Concept;
  difficulty: Difficulty;
  seed: number;
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 1e9);
}

export function puzzleId({ concept, difficulty, seed }: PuzzleSpec): string {
  return `puzzle:${concept}:${difficulty}:${seed}`;
}

export function parsePuzzleId(id: string): PuzzleSpec | undefined {
  const [, name, level, digits] = /^puzzle:([a-z-]+):(\d):(-?\d{1,16})$/.exec(id) ?? [];
  const concept = CONCEPTS.find((known) => known === name);
  const difficulty = DIFFICULTIES.find((known) => known === Number(level));
  return concept && difficulty && { concept, difficulty, seed: Number(digits) };
}
