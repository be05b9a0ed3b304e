import type { Bundle } from '../../library/bundle.ts';
import { exported } from '../base/exported.ts';
import { bufferBinding } from './binding.ts';
import { decodeChunk, flush } from './string-decoder.ts';
import { converters, encodingBinding } from './text-codecs.ts';

export default {
  node: ['buffer', 'string_decoder', 'internal/buffer', 'internal/encoding', 'internal/encoding/*'],
  guarded: ['internal/encoding'],
  patches: {
    buffer: [
      // Each run starts with the pool used up, so that it gets a new one and sees no earlier bytes.
      [/$/, '\npoolOffset = poolSize;'],
      [/function alloc\(size.*\n.*/, `$& $admit(size); $charge(40 + size / 10);`],
    ],
  },
  modules: {
    'internal/string-decoder': () => ({ decode: decodeChunk, flush }),
    'internal/text-converters': () => converters,
  },
  bindings: { buffer: bufferBinding, encoding_binding: encodingBinding },
  globals: {
    ...exported('buffer', 'Buffer atob btoa'),
    ...exported('internal/encoding', 'TextEncoder TextDecoder'),
  },
} satisfies Bundle;
