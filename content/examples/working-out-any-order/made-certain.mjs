import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

const steps = [
  readFile(new URL(import.meta.url)).then(() => 'settings read'),
  sleep(1, 'warm-up finished'),
];

// They finish in either order, and are used in one.
for (const step of await Promise.all(steps)) console.log(step);
