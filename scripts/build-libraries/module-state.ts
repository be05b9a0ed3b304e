import { parse, type Expression, type Pattern } from 'acorn';

function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) =>
        namesIn(part.type === 'Property' ? part.value : part),
      );
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    default:
      return [];
  }
}

function isEmptyCollection(value: Expression | null | undefined): boolean {
  if (value?.type === 'ArrayExpression') return value.elements.length === 0;
  if (value?.type !== 'NewExpression' || value.callee.type !== 'Identifier') return false;
  return /^Safe(Map|Set)$/.test(value.callee.name) && value.arguments.length === 0;
}

/**
 * One copy of a Node file serves every run, so what it keeps in top-level variables must be put
 * back between runs. This appends the accessors through which the library does so.
 */
export function withStateAccessors(source: string): string {
  const variables: string[] = [];
  const collections: string[] = [];
  for (const statement of parse(source, { ecmaVersion: 'latest' }).body) {
    if (statement.type !== 'VariableDeclaration') continue;
    for (const { id, init } of statement.declarations) {
      if (statement.kind === 'let') variables.push(...namesIn(id));
      if (isEmptyCollection(init)) collections.push(...namesIn(id));
    }
  }
  if (variables.length + collections.length === 0) return source;
  const assignments = variables.map((name, index) => `${name} = $saved[${String(index)}];`);
  return `${source};
    module.state = {
      save: () => [${variables.join()}],
      restore($saved) { ${assignments.join('')} },
      collections: [${collections.join()}],
    };`;
}
