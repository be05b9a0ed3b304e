import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parse } from 'acorn';
import { full } from 'acorn-walk';
import { mdxToJs } from 'satteri';
import { readText } from '../course/files.ts';
import type { Course, Page, Problem } from '../course/index.ts';
import { MDX_COMPONENTS } from '../schemas/index.ts';

const ESCAPE_REMEDY = 'In prose, write < and { as \\< and \\{.';

/** Braces in prose compile to an expression, which fails only when the page is rendered. */
function undefinedNames(code: string): string[] {
  const used = new Set<string>();
  // Astro adds this one.
  const declared = new Set(['frontmatter']);
  const tree = parse(code, { ecmaVersion: 'latest', sourceType: 'module' });
  for (const node of tree.body) {
    if (node.type !== 'ImportDeclaration') continue;
    for (const { local } of node.specifiers) declared.add(local.name);
  }
  full(tree, (node, _state, role) => {
    if (node.type === 'Identifier') (role === 'Identifier' ? used : declared).add(node.name);
  });
  return [...used.difference(declared)].filter((name) => !(name in globalThis));
}

function* compileProblems(path: string, text: string): Generator<Problem> {
  let code: string;
  try {
    ({ code } = mdxToJs(text));
  } catch (error) {
    const message = `It is not valid MDX: ${(error as Error).message}`;
    yield { path, message, remedy: `Close every tag. ${ESCAPE_REMEDY}` };
    return;
  }
  // The compiled page checks for each component that it expects to be given.
  for (const [, name = ''] of code.matchAll(/_missingMdxReference\("(\w+)"/g)) {
    if (MDX_COMPONENTS.some((known) => known === name)) continue;
    const remedy = `Use one of ${MDX_COMPONENTS.join(', ')}.`;
    yield { path, message: `There is no component <${name}>.`, remedy };
  }
  for (const name of undefinedNames(code)) {
    const message = `“${name}” is in braces, so it is read as code, and it is not defined.`;
    yield { path, message, remedy: ESCAPE_REMEDY };
  }
}

function* linkProblems(path: string, prose: string, course: Course): Generator<Problem> {
  for (const [, kind, slug = ''] of prose.matchAll(/\]\(\/(chapters|reference)\/([^/#)\s]+)/g)) {
    const pages: Page[] = kind === 'chapters' ? course.chapters : course.reference;
    if (course.hidden.includes(slug) || pages.some((page) => page.slug === slug)) continue;
    const message = `It links to /${kind ?? ''}/${slug}/, which is missing or unreadable.`;
    yield { path, message, remedy: 'Correct the link.' };
  }
}

function* imageProblems(path: string, prose: string): Generator<Problem> {
  for (const [, source = ''] of prose.matchAll(/!\[[^\]]*\]\((?!\w+:|[/<])([^)\s]+)/g)) {
    if (existsSync(new URL(source, pathToFileURL(path)))) continue;
    const remedy = 'Correct its name, or put it beside the page.';
    yield { path, message: `It shows the image ${source}, which is missing.`, remedy };
  }
}

/** A page must compile, and what it embeds or links to must exist. */
export function* pageProblems({ slug, path }: Page, course: Course): Generator<Problem> {
  const text = readText(path);
  yield* compileProblems(path, text);
  const prose = text.replace(/```[^]*?```|`[^`\n]*`/g, '');
  yield* linkProblems(path, prose, course);
  yield* imageProblems(path, prose);
  const embeds = /<(Example|Timeline|Puzzle)\b[^>]*?\b(?:name|id)=["']([^"']*)["']/g;
  const items = [...course.examples, ...course.exercises];
  for (const [, component = '', name = ''] of prose.matchAll(embeds)) {
    const id = component === 'Puzzle' || name.includes('/') ? name : `${slug}/${name}`;
    if (course.hidden.includes(id) || items.some((item) => item.id === id)) continue;
    const place = component === 'Puzzle' ? `exercises/${id}/` : `content/examples/${id}.cjs`;
    const message = `<${component}> names “${name}”, which is missing or unreadable.`;
    yield { path, message, remedy: `Correct the name, or add ${place}.` };
  }
}
