import type { Bundle } from '../../library/bundle.ts';
import { lookupBinding } from './lookup.ts';
import { Channel } from './resolve.ts';

export default {
  node: ['dns', 'dns/promises', 'internal/dns/*'],
  bindings: { cares_wrap: (library) => ({ ...lookupBinding(library), ChannelWrap: Channel }) },
  setup: {
    'internal/dns/utils': (utils: { initializeDns(): void }) => {
      utils.initializeDns();
    },
  },
} satisfies Bundle;
