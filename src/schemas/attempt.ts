import * as z from 'zod/mini';
import { BELIEFS } from '../trace/index.ts';
import { answerSchema } from './answer.ts';
import { CONCEPTS } from './concept.ts';
import { timeSchema } from './id.ts';

const token = z.string().check(z.regex(/^[\w.:-]{1,120}$/));
const count = z.int().check(z.gte(0), z.lte(1_000));

/** An exercise's id, or a generated puzzle's. */
export const subjectSchema = token;

/** What a generated puzzle is made again from. */
const puzzleRefSchema = z.object({
  concept: z.enum(CONCEPTS),
  difficulty: count,
  seed: z.int(),
});

/** Where an answer was given. */
const contextSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['chapter', 'practice', 'review', 'terminal']) }),
  /** The answers of one `sitting` are marked together, out of its number of `questions`. */
  z.object({ kind: z.enum(['exam', 'placement']), sitting: token, questions: count }),
]);

/** One press of Check. Attempts are never changed or removed: every score is derived from them. */
export const attemptSchema = z.object({
  /** Unique across devices, so that merging counts it once. */
  id: token,
  at: timeSchema,
  exercise: subjectSchema,
  puzzle: z.optional(puzzleRefSchema),
  concepts: z.array(z.enum(CONCEPTS)).check(z.maxLength(CONCEPTS.length)),
  context: contextSchema,
  answer: answerSchema,
  passed: z.boolean(),
  score: z.number().check(z.gte(0), z.lte(1)),
  /** The wrong belief that reproduces the answer. */
  belief: z.optional(z.enum(BELIEFS)),
  /** How many hints had been shown. */
  hints: count,
  /** Whether the solution had been viewed beforehand. */
  solutionViewed: z.boolean(),
});

export type PuzzleRef = z.infer<typeof puzzleRefSchema>;
export type AttemptContext = z.infer<typeof contextSchema>;
export type Attempt = z.infer<typeof attemptSchema>;
