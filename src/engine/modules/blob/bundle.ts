import type { Bundle } from '../../library/bundle.ts';
import { exported } from '../base/exported.ts';
import { blobBinding } from './binding.ts';

export default {
  node: [
    'internal/blob',
    'internal/file',
    'internal/webstreams/queuingstrategies',
    'internal/webstreams/util',
  ],
  guarded: ['internal/blob', 'internal/file'],
  bindings: { blob: () => ({ ...blobBinding }) },
  globals: { ...exported('internal/blob', 'Blob'), ...exported('internal/file', 'File') },
} satisfies Bundle;
