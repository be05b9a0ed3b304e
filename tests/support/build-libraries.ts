import { buildLibraries } from '../../scripts/bundle.mjs';

/** Vitest's global setup: the engine reads its libraries from .build/. */
export default function setup(): void {
  try {
    buildLibraries();
  } catch (error) {
    // Most tests need no library, and `npm test` stops at this fault before it gets here.
    console.error((error as Error).message);
  }
}
