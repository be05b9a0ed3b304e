export const NODE_MAJORS = [22, 24, 26] as const;
export type NodeMajor = (typeof NODE_MAJORS)[number];
export const DEFAULT_NODE: NodeMajor = 24;

/** What a runtime is asked to run. */
export interface Program {
  /** Text by relative path, with forward slashes. The folder is also the working directory. */
  files: Record<string, string>;
  entry: string;
  env?: Record<string, string>;
  node?: NodeMajor;
}

/** A place in a program's own files. Lines count from 1. */
export interface Site {
  file: string;
  line: number;
}
