// Takes `import` and `export` out of a module, and describes them for the loader.
import type { ModuleShape } from './compiled.ts';
import { DEFAULT_EXPORT } from './bodies.ts';
import { boundBy, keyText, type Node, type NodeOf } from './syntax.ts';
import type { Unit } from './unit.ts';

type Requesting = NodeOf<'ImportDeclaration' | 'ExportAllDeclaration' | 'ExportNamedDeclaration'>;

/** Returns code that must run before any module does, or nothing. */
function rewriteDefault(node: NodeOf<'ExportDefaultDeclaration'>, unit: Unit): string {
  const { declaration } = node;
  const keywordsEnd = unit.find('default', node.start) + 'default'.length;
  const hoisted = declaration.type === 'FunctionDeclaration';
  if (!hoisted && !(declaration.type === 'ClassDeclaration' && declaration.id)) {
    // As a property value, an anonymous function or class takes the name `default`.
    unit.replace(node.start, keywordsEnd, `const ${DEFAULT_EXPORT}={default:`);
    unit.edit.appendLeft(unit.code[node.end - 1] === ';' ? node.end - 1 : node.end, '}.default;');
    return '';
  }
  unit.replace(node.start, keywordsEnd, '');
  if (declaration.id) return '';
  unit.edit.appendLeft(unit.find('(', declaration.start), ` ${DEFAULT_EXPORT}`);
  return `$tw.define(${DEFAULT_EXPORT},"name","default",false);`;
}

/** `prologue` yields a getter for each local export, in order, and leaves the body to be resumed. */
export function rewriteModule(
  statements: Node[],
  unit: Unit,
): { shape: ModuleShape; prologue: string } {
  const { hasTopLevelAwait } = unit;
  const shape: ModuleShape = {
    requests: [],
    imports: [],
    localExports: [],
    indirectExports: [],
    starExports: [],
    hasTopLevelAwait,
  };
  const exported: [name: string, local: string][] = [];
  const lineOf = (node: Node): number => Number(unit.lineOf(node.start));
  let naming = '';

  function request(node: Requesting, source: Node): number {
    const attributes = Object.fromEntries(
      node.attributes.map(({ key, value }) => [keyText(key), keyText(value)]),
    );
    return shape.requests.push({ specifier: keyText(source), attributes, line: lineOf(node) }) - 1;
  }

  for (const node of statements) {
    if (node.type === 'ExportDefaultDeclaration') {
      const own = node.declaration.type.endsWith('Declaration')
        ? boundBy(node.declaration)[0]
        : undefined;
      exported.push(['default', own?.name ?? DEFAULT_EXPORT]);
      naming += rewriteDefault(node, unit);
      continue;
    }
    if (node.type === 'ExportNamedDeclaration' && node.declaration) {
      for (const { name } of boundBy(node.declaration)) exported.push([name, name]);
      unit.replaceToken('export', node.start, '');
      continue;
    }
    if (node.type === 'ImportDeclaration') {
      const index = request(node, node.source);
      for (const part of node.specifiers) {
        const imported =
          'imported' in part
            ? keyText(part.imported)
            : part.type === 'ImportDefaultSpecifier'
              ? 'default'
              : null;
        shape.imports.push({
          request: index,
          imported,
          local: part.local.name,
          line: lineOf(part),
        });
      }
    } else if (node.type === 'ExportAllDeclaration') {
      const index = request(node, node.source);
      if (!node.exported) shape.starExports.push(index);
      else
        shape.indirectExports.push({
          request: index,
          imported: null,
          exported: keyText(node.exported),
          line: lineOf(node),
        });
    } else if (node.type === 'ExportNamedDeclaration') {
      const index = node.source ? request(node, node.source) : undefined;
      for (const part of node.specifiers) {
        const [name, local] = [keyText(part.exported), keyText(part.local)];
        if (index === undefined) exported.push([name, local]);
        else
          shape.indirectExports.push({
            request: index,
            imported: local,
            exported: name,
            line: lineOf(part),
          });
      }
    } else continue;
    unit.replace(node.start, node.end, ';');
  }

  const getters: string[] = [];
  for (const [name, local] of exported) {
    const passedOn = shape.imports.find((entry) => entry.local === local);
    if (passedOn) shape.indirectExports.push({ ...passedOn, exported: name });
    else {
      shape.localExports.push(name);
      getters.push(`()=>${local}`);
    }
  }
  return { shape, prologue: `${naming}yield[${getters.join()}];` };
}
