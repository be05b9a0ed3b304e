import type { StoreFault } from '../../progress/store.ts';

export const STORE_FAULTS: Record<StoreFault, string> = {
  blocked:
    'This browser blocks storage for this site, so your work is not being saved. Allow site data, or download your progress before you leave the page.',
  full: 'This browser’s storage is full, so your newest work is not saved. Earlier work is safe. Download your progress before you leave the page.',
  'too-long':
    'One answer is too long to be saved. Shorten it, or copy it somewhere safe before you leave the page.',
  unreadable:
    'Part of your saved progress is unreadable. It has been left as it is, and the rest, with your new work, is saved as usual.',
  newer:
    'Part of your progress was saved by a newer version of this course. It has been left as it is: reload the page to read it.',
};
