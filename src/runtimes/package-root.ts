import { fileURLToPath } from 'node:url';

/** The package's folder. This file and the bundles in .build/cli/ are both two levels below it. */
export const PACKAGE_ROOT = fileURLToPath(new URL('../../', import.meta.url));
