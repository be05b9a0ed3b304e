import type { Bundle } from '../../library/bundle.ts';

// Apart from `fs`, so that a program which only reads a file does not download streams.
export default { node: ['internal/fs/streams'] } satisfies Bundle;
