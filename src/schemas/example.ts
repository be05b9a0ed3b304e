import * as z from 'zod';
import { env, version } from './yaml-fields.ts';

/** The optional `<name>.yaml` beside an example. */
export const exampleFileSchema = z.strictObject({
  version,
  env,
  numbersVary: z.boolean().default(false).describe('It prints measurements, which never repeat.'),
  nodeOnly: z.boolean().default(false).describe('It uses an API that only real Node has.'),
});

export type ExampleFile = z.infer<typeof exampleFileSchema>;
