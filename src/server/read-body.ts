import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { en } from 'zod/locales';
import type * as z from 'zod/mini';
import { CLASS_LIMITS } from '../classroom/protocol.ts';
import { refuse } from './refusal.ts';
import { takeTurn } from './turns.ts';

const inEnglish = { error: en().localeError };

/** The value, or a sentence on its first fault. */
export function validate<Value>(
  schema: z.ZodMiniType<Value>,
  data: unknown,
): { value: Value } | { fault: string } {
  const result = schema.safeParse(data, inEnglish);
  if (result.success) return { value: result.data };
  const { path = [], message = '' } = result.error.issues[0] ?? {};
  // Our own messages are written for the form's user; Zod's need the field to make sense.
  const place = /^(Invalid|Too) /.test(message) && path.length > 0 ? `${path.join('.')}: ` : '';
  return { fault: `${place}${message}.` };
}

/** The only way that a route gets a body, so that none goes without a limit or a check. */
export async function readBody<Value>(
  c: Context,
  schema: z.ZodMiniType<Value>,
  maxSize: number = CLASS_LIMITS.bodyBytes,
): Promise<Value> {
  let data: unknown;
  const onError = (): never =>
    refuse(413, `The request is over the limit of ${maxSize / 1000} kB.`);
  await bodyLimit({ maxSize, onError })(
    c as Parameters<ReturnType<typeof bodyLimit>>[0],
    async () => {
      data = await c.req.json().catch(() => refuse(400, 'The request’s body is not JSON.'));
    },
  );
  await takeTurn();
  const checked = validate(schema, data);
  return 'value' in checked ? checked.value : refuse(400, checked.fault);
}
