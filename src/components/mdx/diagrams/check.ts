import * as z from 'zod';
import { QUEUES } from '../../../trace/index.ts';

export const queueSchema = z.enum(QUEUES);

/** MDX is not type-checked, so a diagram checks its own props and says where the mistake is. */
export function checkProps<Props>(schema: z.ZodType<Props>, props: unknown, where: string): Props {
  const result = schema.safeParse(props);
  if (result.success) return result.data;
  throw new Error(`${where} has a mistake:\n${z.prettifyError(result.error)}`);
}
