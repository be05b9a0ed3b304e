import { running } from '../../kernel/index.ts';
import type { Bundle } from '../../library/bundle.ts';
import { charged } from '../base/costs.ts';
import { emitAsBelieved } from './beliefs.ts';

export default {
  node: ['events', 'internal/events/symbols'],
  patches: {
    events: [
      [
        `'use strict';`,
        `$& const { running, emitAsBelieved } = require('internal/events/beliefs');
        let delivering = false;`,
      ],
      [
        'function emit(type, ...args) {',
        `$& if (running.rules.belief !== undefined && !delivering) {
          const believed = emitAsBelieved(this, type, () => {
            delivering = true;
            emit.call(this, type, ...args);
          });
          if (believed !== undefined) return believed;
        }
        delivering = false;`,
      ],
      charged('emit', 12),
    ],
  },
  modules: { 'internal/events/beliefs': () => ({ running, emitAsBelieved }) },
} satisfies Bundle;
