import * as z from 'zod';

/** The optional `<name>.yaml` beside an example. */
export const exampleFileSchema = z.strictObject({
  version: z.coerce.number().pipe(z.literal(1)).default(1),
  env: z.record(z.string(), z.coerce.string()).optional(),
  numbersVary: z.boolean().default(false).describe('It prints measurements, which never repeat.'),
  nodeOnly: z.boolean().default(false).describe('It uses an API that only real Node has.'),
});

export type ExampleFile = z.infer<typeof exampleFileSchema>;
