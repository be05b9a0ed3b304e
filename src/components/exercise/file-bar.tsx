import type { ComponentChildren, JSX } from 'preact';
import { DEFAULT_NODE, type Program } from '../../trace/program.ts';

/** What decides a file's order besides its text: the module system, the Node and its settings. */
export function runFacts(program: Program, file = program.entry): string {
  return [
    file.endsWith('.mjs') ? 'ES module' : 'CommonJS',
    `Node ${program.node ?? DEFAULT_NODE}`,
    ...Object.entries(program.env ?? {}).map(([name, value]) => `${name}=${value}`),
  ].join(' · ');
}

interface NameProps {
  name: string;
  facts?: string | undefined;
  children?: ComponentChildren;
}

export function NameBar({ name, facts, children }: NameProps): JSX.Element {
  return (
    <div class="file-bar">
      <span class="file-name" translate={false}>
        {name}
      </span>
      {facts && <span translate={false}>{facts}</span>}
      {children}
    </div>
  );
}

interface FileProps {
  program: Program;
  file?: string;
  children?: ComponentChildren;
}

/** The bar over one of a program's files. */
export function FileBar({ program, file = program.entry, children }: FileProps): JSX.Element {
  return (
    <NameBar name={file} facts={runFacts(program, file)}>
      {children}
    </NameBar>
  );
}

/** The scripts that are listed under a program's entry. Its data files are not. */
export function otherScripts({ files, entry }: Program): string[] {
  return Object.keys(files).filter((file) => file !== entry && /\.[cm]?js$/.test(file));
}
