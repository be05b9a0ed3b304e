import type { Bundle } from '../../library/bundle.ts';
import { stripTypes } from './strip-types.ts';

export default {
  modules: { 'internal/typescript': () => ({ stripTypes }) },
} satisfies Bundle;
