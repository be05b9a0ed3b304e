import type { Bundle } from '../../library/bundle.ts';
import { createFileHandles } from './file-handle.ts';
import { createFs } from './fs.ts';
import { createFsPromises } from './promises.ts';

export default {
  node: ['internal/fs/utils'],
  // Reading a plain path should download neither `url` nor `util`.
  deferred: { 'internal/fs/utils': ['path'] },
  patches: {
    'internal/fs/utils': [
      [
        /const \{ toPathIfFileURL \} = (require\('internal\/url'\));/,
        'const toPathIfFileURL = (path) => $1.toPathIfFileURL(path);',
      ],
      ['Buffer.from(pathModule.sep)', "Buffer.from('/')"],
      ["require('internal/constants')", '{ CHAR_FORWARD_SLASH: 47, CHAR_BACKWARD_SLASH: 92 }'],
    ],
  },
  modules: {
    fs: createFs,
    'fs/promises': createFsPromises,
    'internal/fs/promises': createFileHandles,
  },
} satisfies Bundle;
