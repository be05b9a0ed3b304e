import type { Bundle } from '../../library/bundle.ts';
import { charged } from '../base/costs.ts';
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
  patches: {
    'internal/streams/readable': [
      charged('addChunk', 100),
      ['state.buffer.push(chunk);', `$& $admit(state.length + state.buffer.length * 48);`],
    ],
    'internal/streams/writable': [
      charged('writeOrBuffer', 50),
      [
        'state[kBufferedValue].push({ chunk, encoding, callback });',
        `$& $admit(state.length + state[kBufferedValue].length * 160);`,
      ],
    ],
  },
  modules: { 'internal/stdio': stdio },
  perThread: ['internal/stdio'],
} satisfies Bundle;
