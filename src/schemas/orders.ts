import * as z from 'zod/mini';
import { STOP_KINDS } from '../trace/index.ts';
import { linesSchema } from './answer.ts';

export const scheduleSchema = z.array(z.number());

const orderSchema = z.object({
  stdout: linesSchema,
  exitCode: z.int(),
  jitterMs: z.number(),
  schedule: scheduleSchema,
  stop: z.exactOptional(z.object({ kind: z.enum(STOP_KINDS), message: z.string() })),
});

/** The answer key of a question. */
export const ordersSchema = z.object({
  complete: z.boolean(),
  orders: z.array(orderSchema).check(z.minLength(1)),
});
