import { refuse, tooMany } from './refusal.ts';
import { findClassByCode, type StoredClass } from './store/classes.ts';
import type { Database } from './store/database.ts';
import { remember, Throttle } from './throttle.ts';

/**
 * Limits the guessing of codes by address, without shutting out a room that shares one. An address
 * that has guessed too often can still use any code that has already worked from it, which tells a
 * guesser nothing new, and any invitation, which cannot be guessed.
 */
export class CodeGate {
  readonly #db: Database;
  readonly #misses = new Throttle(30, 20_000);
  readonly #known = new Map<string, true>();

  constructor(db: Database) {
    this.#db = db;
  }

  /** The class that a code or invitation is for, or a refusal. */
  admit(address: string, code: string): StoredClass {
    const found = findClassByCode(this.#db, code);
    const wait = this.#misses.wait(address);
    if (
      found &&
      (wait === 0 || code === found.invitation || this.#known.has(address + found.code))
    ) {
      this.trust(address, found);
      return found;
    }
    if (wait > 0)
      tooMany(
        wait,
        'Too many wrong codes have come from this network. Scan the QR code, or use the class’s link.',
      );
    this.#misses.spend(address);
    return refuse(404, 'No class has that code. Check it against the one your instructor gave.');
  }

  trust(address: string, { code }: StoredClass): void {
    remember(this.#known, address + code, true);
  }
}
