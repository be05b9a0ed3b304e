import type { Bundle } from '../../library/bundle.ts';
import { createFileHandles } from './file-handle.ts';
import { createFs } from './fs.ts';
import { createFsPromises } from './promises.ts';

export default {
  node: ['internal/fs/utils'],
  modules: {
    fs: createFs,
    'fs/promises': createFsPromises,
    'internal/fs/promises': createFileHandles,
  },
} satisfies Bundle;
