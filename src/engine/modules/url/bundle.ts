import { refuse } from '../../kernel/index.ts';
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
  setup: {
    'internal/url'({ URL }: { URL: object }) {
      for (const name of ['createObjectURL', 'revokeObjectURL']) {
        Object.assign(URL, { [name]: () => refuse(`URL.${name}`) });
      }
    },
  },
  modules: { 'internal/process/per_thread': () => ({ platform: 'linux' }) },
  bindings: { url: () => ({ ...urlBinding }) },
  globals: exported('internal/url', 'URL URLSearchParams'),
} satisfies Bundle;
