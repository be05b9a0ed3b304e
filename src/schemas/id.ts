import * as z from 'zod/mini';

/** An exercise id or a page's slug. These become folder names and URLs. */
export const slugSchema = z
  .string()
  .check(
    z.maxLength(80),
    z.regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'Use lower-case letters, digits and single hyphens'),
  );

/** Milliseconds since 1970, within what `Date` can show. */
export const timeSchema = z.int().check(z.gte(0), z.lte(8.64e15));
