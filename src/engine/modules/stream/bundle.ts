import type { Bundle } from '../../library/bundle.ts';
import { stdio } from './stdio.ts';

const PARTS = `add-abort-signal compose destroy duplex duplexify duplexpair end-of-stream from
  lazy_transform legacy operators passthrough pipeline readable state transform writable`;

export default {
  node: [
    'stream',
    'stream/consumers',
    'stream/promises',
    ...PARTS.split(/\s+/).map((name) => `internal/streams/${name}`),
  ],
  modules: { 'internal/stdio': stdio },
  perThread: ['internal/stdio'],
} satisfies Bundle;
