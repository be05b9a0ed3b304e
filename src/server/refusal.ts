import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';

/** Ends the request with a sentence for the user. */
export function refuse(
  status: ContentfulStatusCode,
  refusal: string,
  headers: Record<string, string> = {},
): never {
  throw new HTTPException(status, { res: Response.json({ refusal }, { status, headers }) });
}

export function tooMany(seconds: number, refusal: string): never {
  return refuse(429, `${refusal} Or try again in ${seconds} seconds.`, {
    'Retry-After': String(seconds),
  });
}
