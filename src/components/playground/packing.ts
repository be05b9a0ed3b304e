import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { LIMITS } from '../../schemas/limits.ts';

const CHUNK = 1024;

export const DAMAGED = 'This link is damaged: part of it was probably lost when it was copied.';

/** Text as raw DEFLATE, in base64url without padding. */
export function pack(text: string): string {
  const packed = btoa(strFromU8(deflateSync(strToU8(text), { level: 9 }), true));
  return packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function unpack(packed: string): string {
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  let code = '';
  const inflater = new Inflate(
    (chunk, final) => (code += decoder.decode(chunk, { stream: !final })),
  );
  try {
    const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
    if (bytes.length === 0) throw new RangeError('No code.');
    // In pieces, so that a small link which unpacks to gigabytes is given up early.
    for (let at = 0; at < bytes.length && code.length <= LIMITS.codeLength; at += CHUNK) {
      inflater.push(bytes.subarray(at, at + CHUNK), at + CHUNK >= bytes.length);
    }
  } catch (cause) {
    throw new Error(DAMAGED, {
      cause,
    });
  }
  if (code.length > LIMITS.codeLength) {
    throw new Error(
      `This link holds more than ${LIMITS.codeLength.toLocaleString('en')} characters of code.`,
    );
  }
  return code;
}
