import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** npm never packs the lockfile. An installed copy is prebuilt, and may be read-only. */
export const IS_CHECKOUT = existsSync(join(ROOT, 'package-lock.json'));
