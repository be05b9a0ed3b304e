import type { NodeMajor } from '../../trace/index.ts';

/** What `process.version` says. A test holds these to the releases that the libraries come from. */
export const RELEASES: Record<NodeMajor, string> = { 22: '22.22.3', 24: '24.16.0', 26: '26.10.0' };
