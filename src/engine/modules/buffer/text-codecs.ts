import { chargeBytes, chargeDecoded } from '../base/costs.ts';
import { nodeError } from '../base/node-error.ts';
import { bytesOf } from './codecs.ts';

type Input = ArrayBufferView | ArrayBuffer;

// The flags of Node's `internal/encoding`.
const FLUSH = 1;
const FATAL = 2;
const IGNORE_BOM = 4;

const encoder = new TextEncoder();

function decodeWith(decoder: InstanceType<typeof TextDecoder>, input: Input, stream: boolean) {
  if (!ArrayBuffer.isView(input) && !(input instanceof ArrayBuffer)) {
    const kinds = 'SharedArrayBuffer, ArrayBuffer or ArrayBufferView';
    const message = `The "input" argument must be an instance of ${kinds}.`;
    throw nodeError(TypeError, 'ERR_INVALID_ARG_TYPE', message);
  }
  chargeBytes(input.byteLength, 'convert');
  try {
    return chargeDecoded(decoder.decode(bytesOf(input), { stream }), input.byteLength);
  } catch {
    const message = `The encoded data was not valid for encoding ${decoder.encoding}`;
    throw nodeError(TypeError, 'ERR_ENCODING_INVALID_ENCODED_DATA', message);
  }
}

const whole = (label: string) => (input: Input, ignoreBOM: unknown, fatal: boolean) =>
  decodeWith(new TextDecoder(label, { fatal, ignoreBOM: Boolean(ignoreBOM) }), input, false);

/** What `TextEncoder` and `TextDecoder` ask of Node's `encoding_binding`. */
export function encodingBinding(): object {
  const encodeIntoResults = new Uint32Array(2);
  return {
    encodeIntoResults,
    encodeInto(text: string, target: Uint8Array) {
      const { read, written } = encoder.encodeInto(text, target);
      encodeIntoResults.set([read, written]);
    },
    encodeUtf8String(text: string) {
      chargeBytes(text.length, 'convert');
      return encoder.encode(text);
    },
    decodeUTF8: whole('utf-8'),
    decodeWindows1252: whole('windows-1252'),
    toASCII: (host: string) =>
      /[\u0080-\uffff]/.test(host) ? (URL.parse(`ws://${host}`)?.hostname ?? '') : host,
  };
}

export const converters = {
  getConverter: (label: string, flags: number) =>
    new TextDecoder(label, { fatal: (flags & FATAL) > 0, ignoreBOM: (flags & IGNORE_BOM) > 0 }),
  decode: (decoder: InstanceType<typeof TextDecoder>, input: Input, flags: number) =>
    decodeWith(decoder, input, (flags & FLUSH) === 0),
};
