import type { Bundle } from '../../library/bundle.ts';
import { atomics, SharedArrayBuffer } from './atomics.ts';

export default {
  globals: { Atomics: () => atomics, SharedArrayBuffer: () => SharedArrayBuffer },
} satisfies Bundle;
