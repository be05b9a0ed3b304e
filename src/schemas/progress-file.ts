import * as z from 'zod/mini';
import { attemptSchema } from './attempt.ts';
import { draftSchema } from './draft.ts';
import { timeSchema } from './id.ts';
import { PROGRESS_FORMAT, PROGRESS_VERSION } from './progress-format.ts';

const field = z.optional(z.string().check(z.maxLength(200)));

const learnerSchema = z.object({ name: field, email: field, studentId: field });

/** What a learner exports, `grade --watch` keeps and the gradebook reads. */
export const progressFileSchema = z.object({
  format: z.literal(PROGRESS_FORMAT),
  version: z.literal(PROGRESS_VERSION),
  exportedAt: timeSchema,
  learner: z.optional(learnerSchema),
  attempts: z.array(attemptSchema),
  drafts: z.array(draftSchema),
});

export type Learner = z.infer<typeof learnerSchema>;
