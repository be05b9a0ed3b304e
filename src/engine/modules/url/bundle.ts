import type { Bundle } from '../../library/bundle.ts';
import { exported } from '../base/exported.ts';
import { urlBinding } from './binding.ts';

export default {
  node: [
    'path',
    'path/*',
    'querystring',
    'url',
    'internal/data_url',
    'internal/mime',
    'internal/querystring',
    'internal/url',
  ],
  guarded: ['internal/url'],
  modules: { 'internal/process/per_thread': () => ({ platform: 'linux' }) },
  bindings: { url: () => ({ ...urlBinding }) },
  globals: exported('internal/url', 'URL URLSearchParams'),
} satisfies Bundle;
