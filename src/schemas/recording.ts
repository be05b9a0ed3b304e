import * as z from 'zod';

const outputSchema = z.object({
  stdout: z.array(z.string()),
  /** From the first run that printed this, without paths or frames of the recording machine. */
  stderr: z.array(z.string()),
  exitCode: z.int(),
  /** How many of the runs printed it. */
  runs: z.int().positive(),
});

/** What `tickwise record` saw real Node print. */
export const recordingSchema = z.object({
  version: z.literal(1),
  /** A hash of the program, which shows when the recording is out of date. */
  source: z.string(),
  /** By Node major; each list has the commonest output first. */
  node: z.record(
    z.string(),
    z.object({ release: z.string(), outputs: z.array(outputSchema).min(1) }),
  ),
});

export type RecordedOutput = z.infer<typeof outputSchema>;
export type Recording = z.infer<typeof recordingSchema>;
