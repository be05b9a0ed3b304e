import * as z from 'zod/mini';
import { LIMITS } from './limits.ts';

export const linesSchema = z
  .array(z.string().check(z.maxLength(LIMITS.lineLength)))
  .check(z.maxLength(LIMITS.predictedLines));
export const codeSchema = z.string().check(z.maxLength(LIMITS.codeLength));
export const causeSchema = z.string().check(z.maxLength(80));

const predictAnswerSchema = z.object({
  kind: z.literal('predict'),
  lines: linesSchema,
  /** Whether the learner holds that every run prints this order. Graded only when given. */
  guaranteed: z.optional(z.boolean()),
});

const fixAnswerSchema = z.object({
  kind: z.literal('fix'),
  code: codeSchema,
  /** The predicted milestones. Graded only when given. */
  lines: z.optional(linesSchema),
  /** In a lab, the id of the cause that the learner named. Graded only when given. */
  cause: z.optional(causeSchema),
});

export const answerSchema = z.discriminatedUnion('kind', [predictAnswerSchema, fixAnswerSchema]);

export type PredictAnswer = z.infer<typeof predictAnswerSchema>;
export type FixAnswer = z.infer<typeof fixAnswerSchema>;
export type Answer = z.infer<typeof answerSchema>;
