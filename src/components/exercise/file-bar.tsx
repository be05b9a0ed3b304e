import type { ComponentChildren, JSX } from 'preact';
import { DEFAULT_NODE, type Program } from '../../trace/program.ts';

interface Props {
  program: Program;
  file?: string;
  children?: ComponentChildren;
}

/** Names a listing, and says what decides its order: the module system, the Node and its settings. */
export function FileBar({ program, file = program.entry, children }: Props): JSX.Element {
  const env = Object.entries(program.env ?? {}).map(([name, value]) => `${name}=${value}`);
  const facts = [
    file.endsWith('.mjs') ? 'ES module' : 'CommonJS',
    `Node ${program.node ?? DEFAULT_NODE}`,
    ...env,
  ];
  return (
    <div class="file-bar">
      <span class="file-name" translate={false}>
        {file}
      </span>
      <span translate={false}>{facts.join(' · ')}</span>
      {children}
    </div>
  );
}
