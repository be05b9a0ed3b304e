import * as z from 'zod/mini';
import { FAILURES } from './failure.ts';

/** Where the longest block began, which is what tells one false repair from another. */
const blockPlace = z.enum(['load', 'call', 'drain', 'later']);

const site = z.object({ file: z.string(), line: z.number() });

/** What the harness library prints at the end of a run. Times are milliseconds. */
export const reportSchema = z.object({
  failures: z.array(
    z.object({ kind: z.enum(FAILURES), message: z.string(), site: z.optional(site) }),
  ),
  /** The exercise's measure; null when the run ended before it was taken. */
  value: z.nullable(z.number()),
  milestones: z.array(z.string()),
  /** When measuring first began, by `performance.now()`. Earlier work is the harness's own. */
  startedAt: z.number(),
  /** When measuring last ended. Later work is the harness's own too. */
  endedAt: z.number(),
  /** The longest time that the loop could not turn, in whole milliseconds. `at` counts from `startedAt`. */
  block: z.object({ ms: z.number(), at: z.number(), place: blockPlace }),
  /** Each request that the harness sent: when it was due, and how long its answer took. */
  requests: z.array(z.object({ label: z.string(), at: z.number(), ms: z.number() })),
  /** What a dashboard would show. A figure is null when the harness gave it nothing to measure. */
  figures: z.object({
    latencyP50: z.nullable(z.number()),
    latencyP99: z.nullable(z.number()),
    loopDelayP99: z.number(),
    /** From 0 to 1. */
    utilization: z.number(),
    poolWaitP99: z.nullable(z.number()),
  }),
  /** How long the operating system kept the process waiting. It is left out of every figure. */
  noiseMs: z.number(),
});

export type Report = z.infer<typeof reportSchema>;
export type Figures = Report['figures'];
