import * as z from 'zod';
import { CONCEPTS } from './concept.ts';
import { text } from './yaml-fields.ts';

/** A reference page's front matter. */
export const referenceSchema = z.strictObject({
  title: text,
  summary: text.describe('One sentence, for the contents and for search results.'),
  order: z.coerce.number().optional().describe('Its place. Pages without one come last.'),
});

/** A chapter's front matter. */
export const chapterSchema = referenceSchema.extend({
  part: text.optional().describe('The heading that it is listed under.'),
  concepts: z.array(z.enum(CONCEPTS)).default([]).describe('The concepts that it introduces.'),
});

export type ReferenceFrontMatter = z.infer<typeof referenceSchema>;
export type ChapterFrontMatter = z.infer<typeof chapterSchema>;
