import { build, type Plugin } from 'esbuild';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { minifySync } from 'oxc-minify';
import { compileLibrary } from '../../src/engine/compile/library.ts';
import type { Bundle, Patch, Script } from '../../src/engine/library/bundle.ts';
import { NODE_MAJORS, type NodeMajor } from '../../src/trace/index.ts';
import { withStateAccessors } from './module-state.ts';
import { evaluateOn, nodeSources } from './node-binary.ts';

export interface BuiltBundle {
  scripts: Map<NodeMajor, Script>;
  /** What it supplies on each major, as the base script's directory lists it. */
  keys: Record<number, string[]>;
  inputs: string[];
}

/** It holds async functions only to read their prototypes, which lowering would change. */
const NOT_COMPILED = 'internal/per_context/primordials';

/** A copy of the kernel would have its own, idle, run. */
const liveImports: Plugin = {
  name: 'live-imports',
  setup(bundler) {
    bundler.onResolve({ filter: /^\..*\/(kernel|language|loop)\// }, ({ path, importer }) => {
      const [, folder] = /\/(kernel|language|loop)\/index\.ts$/.exec(path) ?? [];
      if (importer.includes('node_modules') && !folder) return undefined;
      if (!folder) return { errors: [{ text: `Import ${path} through its folder's index.ts.` }] };
      return { path: folder, external: true };
    });
  },
};

/** Names of functions and classes stay, since programs print them and the timeline shows them. */
function minified(id: string, body: string): string {
  const keepNames = { function: true, class: true };
  const { code, errors } = minifySync(`${id}.cjs`, `$body(function(){${body}\n})`, {
    compress: { keepNames, target: 'es2024' },
    mangle: { keepNames },
  });
  if (errors[0]) throw new Error(`${id}: ${errors[0].message}`);
  return code.slice(code.indexOf('{') + 1, code.lastIndexOf('}'));
}

/** The text of the files that a bundle asks for, by the id that it gives them. */
function sourcesOf(patterns: string[], major: NodeMajor): [id: string, source: string][] {
  return patterns.flatMap((pattern) => {
    const [wanted = '', alias] = pattern.split(' as ');
    return Object.entries(nodeSources(major))
      .filter(([id]) => (wanted.endsWith('*') ? id.startsWith(wanted.slice(0, -1)) : id === wanted))
      .map(([id, source]): [string, string] => [alias ?? id, source]);
  });
}

function nodeFile(id: string, original: string, patches: Patch[], applied: Set<Patch>): string {
  let source = original;
  for (const patch of patches) {
    const edited = source.replace(patch[0], patch[1]);
    if (edited !== source) applied.add(patch);
    source = edited;
  }
  if (id === NOT_COMPILED) return minified(id, source);
  return compileLibrary(minified(id, withStateAccessors(source)));
}

export async function buildBundle(entry: string, root: string): Promise<BuiltBundle> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    absWorkingDir: root,
    bundle: true,
    format: 'cjs',
    platform: 'browser',
    target: 'es2024',
    write: false,
    metafile: true,
    logLevel: 'silent',
    plugins: [liveImports],
  });
  const own = compileLibrary(minified(entry, `'use strict';${outputFiles[0]?.text ?? ''}`));
  const { default: bundle } = (await import(pathToFileURL(entry).href)) as { default: Bundle };

  const built: BuiltBundle = {
    scripts: new Map(),
    keys: {},
    inputs: Object.keys(metafile.inputs).map((path) => resolve(root, path)),
  };
  const applied = new Set<Patch>();
  for (const major of NODE_MAJORS) {
    const sources = sourcesOf(bundle.node ?? [], major).filter(([id]) => !bundle.modules?.[id]);
    const ids = sources.map(([id]) => id);
    const files = sources.map(([id, text]) => [
      id,
      nodeFile(id, text, bundle.patches?.[id] ?? [], applied),
    ]);
    const recorded = Object.entries(bundle.recorded ?? {}).map(([name, asked]) => [
      name,
      typeof asked === 'string' ? evaluateOn(major, asked) : evaluateOn(asked.on, asked.code),
    ]);
    built.scripts.set(major, {
      own,
      files: Object.fromEntries(files) as Script['files'],
      recorded: Object.fromEntries(recorded) as Script['recorded'],
    });
    built.keys[major] = [
      ...[...ids, ...Object.keys(bundle.modules ?? {})].map((id) => `module:${id}`),
      ...Object.keys(bundle.bindings ?? {}).map((name) => `binding:${name}`),
      ...Object.keys(bundle.globals ?? {}).map((name) => `global:${name}`),
      ...Object.keys(bundle.recorded ?? {}).map((name) => `recorded:${name}`),
    ];
  }
  for (const [id, patches] of Object.entries(bundle.patches ?? {})) {
    const unused = patches.find((patch) => !applied.has(patch));
    if (unused) throw new Error(`No major's ${id} contains ${String(unused[0])}.`);
  }
  return built;
}
