import * as z from 'zod/mini';
import { ordersSchema, scheduleSchema } from '../schemas/orders.ts';
import { BELIEFS } from '../trace/index.ts';
import type { Diagnosis, Precedence, Telling } from './requests.ts';

// These replies come out of the sandbox, where a program may have forged them.

const diagnosisSchema = z.object({
  possible: z.boolean(),
  why: z.string(),
  beliefs: z.array(z.enum(BELIEFS)),
  schedule: scheduleSchema,
  stdout: z.array(z.string()),
  firstWrong: z.optional(z.int()),
});

const precedenceSchema = z.object({
  fixed: z.boolean(),
  why: z.string(),
  swappedBy: z.optional(scheduleSchema),
});

const tellingSchema = z.object({
  index: z.int(),
  orders: ordersSchema,
  wrongAnswers: z.array(z.object({ belief: z.enum(BELIEFS), stdout: z.array(z.string()) })),
});

export function parseTelling(reply: unknown): Telling | null {
  return z.nullable(tellingSchema).parse(reply);
}

export function parseDiagnosis(reply: unknown): Diagnosis {
  return diagnosisSchema.parse(reply);
}

export function parsePrecedence(reply: unknown): Precedence {
  return precedenceSchema.parse(reply);
}
