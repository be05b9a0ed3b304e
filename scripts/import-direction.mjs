// The lint rule that holds the architecture: docs/architecture.md gives the reasons.
import { dirname, relative, resolve, sep } from 'node:path';
import { ROOT } from './package.mjs';

/** A folder imports from itself and from earlier rows. */
const LAYERS = [
  ['trace'],
  ['schemas'],
  ['engine', 'graders', 'progress'],
  ['explain'],
  ['runtimes', 'practice'],
  ['check'],
  ['course', 'gradebook'],
  ['classroom'],
  ['authoring', 'server', 'components', 'styles'],
  ['layouts'],
  ['cli', 'pages'],
];

/** The rest is shared with the page. `pages`, like the files directly in src/, runs at build time. */
const NODE_SIDE = /^src\/(runtimes\/node\/|(course|authoring|server|cli|pages)\/|[^/]+$)/;

/** @param {string} path */
const fromRoot = (path) => relative(ROOT, path).split(sep).join('/');

/** @param {string} path */
function placeOf(path) {
  const group = /^(?:src\/)?([^/]+)\//.exec(path)?.[1] ?? '';
  return { group, layer: LAYERS.findIndex((groups) => groups.includes(group)) };
}

/** @type {import('eslint').Rule.RuleModule} */
export const importDirection = {
  meta: {
    type: 'problem',
    messages: {
      direction: '{{from}} may import only from the groups before it, and {{to}} is not one.',
      node: '{{source}} needs Node, and this file must also load in a page.',
    },
  },
  create(context) {
    const file = fromRoot(context.filename);
    const from = placeOf(file);
    const mayUseNode = NODE_SIDE.test(file) || file.includes('.astro');

    /** @param {import('eslint').Rule.Node} node */
    function check(node) {
      const literal = 'source' in node ? node.source : undefined;
      const source = literal?.type === 'Literal' ? literal.value : undefined;
      if (typeof source !== 'string') return;
      const target = source.startsWith('.')
        ? fromRoot(resolve(dirname(context.filename), source))
        : '';
      const needsNode = source.startsWith('node:') || target.startsWith('src/runtimes/node/');
      const typesOnly = 'importKind' in node && node.importKind === 'type';
      if (needsNode && !mayUseNode && !typesOnly) {
        context.report({ node, messageId: 'node', data: { source } });
      }
      const to = placeOf(target);
      if (from.layer >= 0 && to.group !== from.group && to.layer >= from.layer) {
        context.report({ node, messageId: 'direction', data: { from: from.group, to: to.group } });
      }
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
