import * as z from 'zod';
import { NODE_MAJORS } from '../trace/index.ts';
import { CONCEPTS } from './concept.ts';
import { FAILURES } from './failure.ts';
import { slugSchema } from './id.ts';
import { env, scalar, text, version } from './yaml-fields.ts';

const common = {
  version,
  title: text,
  chapter: slugSchema,
  order: z.coerce
    .number()
    .default(0)
    .describe('Its place among the chapter’s exercises of its kind.'),
  concepts: z.array(z.enum(CONCEPTS)).min(1),
  hints: z.array(text).min(1).describe('Markdown, from a nudge to nearly the answer.'),
  env,
  node: z.coerce
    .number()
    .pipe(z.literal(NODE_MAJORS))
    .optional()
    .describe('The Node major that it is graded on.'),
};

const predictFileSchema = z.strictObject({
  ...common,
  kind: z.literal('predict'),
  decoys: z.array(scalar).default([]).describe('Lines to offer that never print.'),
  varies: z
    .array(z.enum(['jitter', 'node']))
    .default([])
    .describe('What its possible orders depend on, when that is its subject.'),
});

const budget = {
  budget: z.coerce.number().nonnegative(),
  maxBlock: z.coerce.number().positive().optional(),
  advice: text.optional(),
};

const fixFileSchema = z.strictObject({
  ...common,
  kind: z.literal('fix'),
  measure: z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.enum(['block', 'latency', 'pool-wait']), ...budget }),
    z.strictObject({
      kind: z.literal('custom'),
      label: text,
      unit: z.string().default(''),
      ...budget,
    }),
  ]),
  wrong: z
    .record(z.string(), z.strictObject({ fails: z.enum(FAILURES), saying: text.optional() }))
    .default({})
    .describe('For each file in wrong/, why it must fail, and words that the reason must hold.'),
  causes: z
    .array(z.strictObject({ id: slugSchema, text, right: z.boolean().default(false), why: text }))
    .min(2)
    .refine((causes) => causes.filter((cause) => cause.right).length === 1, {
      error: 'Mark exactly one cause with `right: true`',
    })
    .optional()
    .describe('Makes it an incident lab.'),
});

/** An exercise's `exercise.yaml`. */
export const exerciseFileSchema = z.discriminatedUnion('kind', [predictFileSchema, fixFileSchema]);

export type PredictFile = z.infer<typeof predictFileSchema>;
export type FixFile = z.infer<typeof fixFileSchema>;
