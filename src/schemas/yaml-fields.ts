// Fields that several of the authors' YAML files have.
import * as z from 'zod';

/** YAML reads `3` as a number. It reads `total: 3` as a map, which is refused as a mistake. */
export const scalar = z.preprocess(
  (value) => (typeof value === 'number' || typeof value === 'boolean' ? String(value) : value),
  z.string(),
);

export const text = scalar.pipe(z.string().trim().min(1));

export const version = z.coerce.number().pipe(z.literal(1)).default(1);

export const env = z.record(z.string(), scalar).optional();
