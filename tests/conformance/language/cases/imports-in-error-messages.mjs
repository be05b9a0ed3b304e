/* eslint-disable no-import-assign */
import path, { join } from 'node:path';

for (const run of [() => path(), () => join.nope(), () => (path = 1), () => path++]) {
  try {
    run();
  } catch ({ name, message }) {
    console.log(name, message);
  }
}
