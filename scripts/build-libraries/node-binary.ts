import { execFileSync } from 'node:child_process';
import type { NodeMajor } from '../../src/trace/index.ts';
import { nodeBinary } from '../node.mjs';

/** Evaluates an expression on a pinned Node, where `require` reaches internal modules. */
export function evaluateOn(major: NodeMajor, expression: string): unknown {
  const flags = ['--expose-internals', '--no-warnings'];
  const json = execFileSync(
    nodeBinary(major),
    [...flags, '-e', `process.stdout.write(JSON.stringify(${expression}))`],
    {
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
      env: { ...process.env, NODE_OPTIONS: '' },
    },
  );
  return JSON.parse(json);
}

const sources = new Map<NodeMajor, Record<string, string>>();

/** The text of Node's `lib/`, which every binary carries, by id. */
export function nodeSources(major: NodeMajor): Record<string, string> {
  const known =
    sources.get(major) ??
    (evaluateOn(major, `process.binding('natives')`) as Record<string, string>);
  sources.set(major, known);
  return known;
}

/** The MIT notice that heads Node's oldest files, and covers all of `lib/`. */
export function licenceNotice(major: NodeMajor): string {
  const [header = ''] = /^(\/\/.*\n)+/.exec(nodeSources(major).events ?? '') ?? [];
  const notice = header.replace(/^\/\/ ?/gm, '');
  return `/*! Contains code from Node.js. Copyright Node.js contributors.\n${notice}*/\n`;
}
