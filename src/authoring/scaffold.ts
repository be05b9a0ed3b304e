import { cpSync, existsSync } from 'node:fs';
import { extname, join } from 'node:path';
import { parse } from 'acorn';
import { Document } from 'yaml';
import { checkSlug } from '../course/files.ts';
import { OUR_FOLDER } from '../course/folders.ts';
import { shortPath } from '../course/problem.ts';
import { writeFiles } from '../runtimes/node/write-files.ts';
import type { Concept } from '../schemas/index.ts';
import type { Program } from '../trace/index.ts';
import { PLACEHOLDER } from './verify-text.ts';

const TEMPLATES = join(OUR_FOLDER, 'src', 'authoring', 'programs');

export interface Scaffold {
  id: string;
  kind: 'predict' | 'fix';
  chapter: string;
  title?: string;
  concepts: Concept[];
  /** The author's own program or starter. */
  from?: Program;
}

const FIX_SETTINGS = {
  measure: { kind: 'block', budget: 20 },
  wrong: { 'awaits-a-value': { fails: 'budget' }, 'drops-items': { fails: 'results' } },
};

function textFiles({ id, kind, chapter, title, concepts, from }: Scaffold): Record<string, string> {
  const settings = new Document({
    version: 1,
    kind,
    title: title ?? id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' '),
    chapter,
    concepts,
    hints: [`${PLACEHOLDER} Write a nudge.`, `${PLACEHOLDER} Write nearly the answer.`],
    ...(kind === 'fix' && { ...FIX_SETTINGS, ...(from && { wrong: {} }) }),
  });
  const prompt =
    kind === 'fix'
      ? `${PLACEHOLDER} Describe the symptom, and say what the harness does.`
      : 'In what order does this program print?';
  return {
    'exercise.yaml': settings.toString(),
    'prompt.md': `${prompt}\n`,
    'explanation.md': `${PLACEHOLDER} Work through the answer.\n`,
  };
}

/** An exercise names its module type in its extension. A .js file gets the one Node gives it. */
function extensionOf({ files, entry }: Program): string {
  if (/\.[cm]js$/.test(entry)) return extname(entry);
  if (extname(entry) !== '.js') throw new Error(`${entry} is not a .js, .cjs or .mjs file.`);
  const { type } = JSON.parse(files['package.json'] ?? '{}') as { type?: string };
  if (type) return type === 'module' ? '.mjs' : '.cjs';
  try {
    parse(files[entry] ?? '', { ecmaVersion: 'latest', sourceType: 'commonjs' });
    return '.cjs';
  } catch {
    return '.mjs';
  }
}

function ownFiles(program: Program, stem: string): Record<string, string> {
  const { [program.entry]: main = '', ...others } = program.files;
  if (program.entry.includes('/')) {
    throw new Error(`${program.entry} loads files from above its folder. Move them beside it.`);
  }
  if (!Object.keys(others).some((name) => name.endsWith('.js'))) delete others['package.json'];
  return { ...others, [stem + extensionOf(program)]: main };
}

/** Writes a new exercise under `root`, and returns its folder. It overwrites nothing. */
export function scaffold(root: string, options: Scaffold): string {
  const { id, kind, from } = options;
  const folder = join(root, 'exercises', id);
  checkSlug(id, folder);
  if (existsSync(folder))
    throw new Error(`${shortPath(folder)} already exists. Choose another id.`);
  writeFiles(folder, {
    ...textFiles(options),
    ...(from && ownFiles(from, kind === 'fix' ? 'starter' : 'program')),
  });
  if (!from) cpSync(join(TEMPLATES, kind), folder, { recursive: true });
  else if (kind === 'fix')
    cpSync(join(TEMPLATES, 'fix', 'harness.cjs'), join(folder, 'harness.cjs'));
  return folder;
}
