import type { Bundle } from '../../library/bundle.ts';
import { exported } from '../base/exported.ts';

const PARTS = 'adapters compression encoding readablestream transformstream writablestream';

export default {
  node: ['stream/web', ...PARTS.split(' ').map((name) => `internal/webstreams/${name}`)],
  globals: exported(
    'stream/web',
    `ByteLengthQueuingStrategy CompressionStream CountQueuingStrategy DecompressionStream
    ReadableByteStreamController ReadableStream ReadableStreamBYOBReader ReadableStreamBYOBRequest
    ReadableStreamDefaultController ReadableStreamDefaultReader TextDecoderStream TextEncoderStream
    TransformStream TransformStreamDefaultController WritableStream WritableStreamDefaultController
    WritableStreamDefaultWriter`,
  ),
} satisfies Bundle;
