import type { Bundle } from '../../library/bundle.ts';
import { createCrypto } from './crypto.ts';

export default {
  modules: { crypto: createCrypto },
  globals: { crypto: (library) => (library.require('crypto') as { webcrypto: object }).webcrypto },
} satisfies Bundle;
