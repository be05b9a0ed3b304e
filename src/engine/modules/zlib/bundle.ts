import { refused } from '../../kernel/index.ts';
import type { Bundle } from '../../library/bundle.ts';
import { crc32 } from './crc32.ts';
import { ZlibHandle } from './handle.ts';

export default {
  node: ['zlib'],
  bindings: {
    zlib: () => ({
      Zlib: ZlibHandle,
      crc32,
      BrotliEncoder: refused('Brotli'),
      BrotliDecoder: refused('Brotli'),
      ZstdCompress: refused('Zstandard'),
      ZstdDecompress: refused('Zstandard'),
    }),
  },
} satisfies Bundle;
