import * as z from 'zod/mini';
import { causeSchema, codeSchema, linesSchema } from './answer.ts';
import { subjectSchema } from './attempt.ts';
import { timeSchema } from './id.ts';

/** The unchecked state of one exercise. */
export const draftSchema = z.object({
  exercise: subjectSchema,
  /** Each browser keeps its own draft, so that merging two browsers' work drops neither. */
  device: z.optional(subjectSchema),
  /** When it was last changed. */
  at: timeSchema,
  code: z.optional(codeSchema),
  lines: z.optional(linesSchema),
  guaranteed: z.optional(z.boolean()),
  cause: z.optional(causeSchema),
  /** How many hints have been shown. */
  hints: z.int().check(z.gte(0), z.lte(1_000)),
  solutionViewed: z.boolean(),
});

export type Draft = z.infer<typeof draftSchema>;
