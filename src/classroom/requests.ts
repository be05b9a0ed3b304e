// The bodies that the class server accepts.
import * as z from 'zod/mini';
import { COUNTS } from '../gradebook/outline.ts';
import { linesSchema } from '../schemas/answer.ts';
import { slugSchema, timeSchema } from '../schemas/id.ts';
import { ordersSchema } from '../schemas/orders.ts';
import { NODE_MAJORS } from '../trace/index.ts';
import { CLASS_LIMITS, STAGES } from './protocol.ts';

/** One line of text. Control and direction characters would let one name pose as another. */
const line = z.string().check(
  z.maxLength(200, 'Keep it to 200 characters'),
  z.overwrite((text) => text.replace(/[\p{Cc}\s\u202A-\u202E\u2066-\u2069]+/gu, ' ').trim()),
);
const name = line.check(z.minLength(1, 'Give a name'));
const id = z.string().check(z.maxLength(300));

export const nameRequest = z.object({ name });
export const codeRequest = z.object({ code: id });

export const identityRequest = z
  .object({
    name,
    email: z.optional(line.check(z.regex(/^([^\s@]+@[^\s@]+)?$/, 'Check the email address'))),
    studentId: z.optional(line),
  })
  .check(
    z.refine(
      ({ email, studentId }) => !!email || !!studentId,
      'Give an email address or a student id',
    ),
  );

export const joinRequest = z.object({ code: id, learner: identityRequest });

export const settingsRequest = z.partial(
  z.object({
    name,
    open: z.boolean(),
    count: z.enum(COUNTS),
    assignments: z
      .array(z.object({ item: slugSchema, due: z.nullable(timeSchema) }))
      .check(z.maxLength(500)),
  }),
);

export const mergeRequest = z.object({ duplicate: id });

const batch = z.maxLength(CLASS_LIMITS.recordsPerRequest);

/** Each record is checked by itself, so that one bad record does not hold up the others. */
export const workRequest = z.object({
  attempts: z.array(z.unknown()).check(batch),
  drafts: z.array(z.unknown()).check(batch),
});

export const downloadRequest = z.object({
  attempts: z.array(id).check(batch),
  drafts: z.array(id).check(batch),
});

export const voteRequest = z.object({
  round: id,
  ballot: z.literal([1, 2]),
  lines: linesSchema,
});

export const stageRequest = z.object({ round: id, stage: z.enum(STAGES) });

const program = z.object({
  files: z.record(z.string(), z.string()),
  entry: z.string(),
  env: z.exactOptional(z.record(z.string(), z.string())),
  node: z.exactOptional(z.literal(NODE_MAJORS)),
});

export const questionRequest = z.object({
  title: name,
  prompt: z.string().check(z.maxLength(20_000)),
  listings: z
    .array(z.object({ name, code: z.string(), facts: z.optional(z.string()) }))
    .check(z.maxLength(20)),
  choices: linesSchema,
  orders: ordersSchema,
  subject: z.union([program, slugSchema]),
  exercise: z.optional(id),
});
