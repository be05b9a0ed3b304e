import { hash, randomBytes, randomInt } from 'node:crypto';

/** Without 0, O, 1, I and L, which are misread from the back of a room. */
const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const CODE_LENGTH = 6;

export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

/** A token has 192 random bits, so a fast hash is as good as a slow one. */
export function hashToken(token: string): string {
  return hash('sha256', token);
}

export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () =>
    CODE_ALPHABET.charAt(randomInt(CODE_ALPHABET.length)),
  ).join('');
}

/** A code as people type it: in any case, with spaces or a hyphen. */
export function tidyCode(typed: string): string {
  return typed.replace(/[\s\p{Pd}]/gu, '').toUpperCase();
}
