import * as z from 'zod';
import { slugSchema } from './id.ts';
import { text, version } from './yaml-fields.ts';

/** A folder's `tickwise.yaml`. A later folder's settings override an earlier one's. */
export const settingsFileSchema = z.strictObject({
  version,
  title: text.optional(),
  hide: z.array(slugSchema).default([]).describe('Chapters, reference pages and exercises.'),
  order: z.array(slugSchema).optional().describe('These chapters come first, in this order.'),
  exam: z
    .strictObject({ passMark: z.coerce.number().min(1).max(100).describe('Per cent.') })
    .optional(),
  webcontainer: z
    .strictObject({ enabled: z.boolean().optional(), apiKey: z.string().optional() })
    .optional(),
});

export type SettingsFile = z.infer<typeof settingsFileSchema>;

export interface Settings {
  title: string;
  /** `passMark` is a percentage. */
  exam: { passMark: number };
  webcontainer: { enabled: boolean; apiKey?: string };
}
