import type { Bundle } from '../../library/bundle.ts';

/** All of Node's error codes. The base script's copy has only those that its own files throw. */
export default { node: ['internal/errors as internal/errors/all'] } satisfies Bundle;
