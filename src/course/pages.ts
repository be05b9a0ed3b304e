import { extname, join } from 'node:path';
import type { $ZodType } from 'zod/v4/core';
import type { Page } from './course.ts';
import { checkSlug, listFolder, parseYaml, readText } from './files.ts';
import { collect, fail, type Problem } from './problem.ts';

function readPage<T>(schema: $ZodType<T>, path: string, slug: string): Page & T {
  if (extname(path) !== '.mdx') fail(path, 'A page must be MDX.', `Rename it to ${slug}.mdx.`);
  checkSlug(slug, path);
  // The opening line is kept, so that line numbers in errors are the file's own.
  const frontMatter = /^(---[ \t]*\n[^]*?)^---[ \t]*$/m.exec(readText(path));
  if (frontMatter?.index !== 0) {
    fail(path, 'It has no front matter.', 'Begin with its title and summary between --- lines.');
  }
  return { ...parseYaml(schema, frontMatter[1] ?? '', path), slug, path };
}

/** The chapters or reference pages in one folder. */
export function readPages<T>(
  schema: $ZodType<T>,
  folder: string,
  problems: Problem[],
): (Page & T)[] {
  return listFolder(folder)
    .filter(({ name }) => /\.mdx?$/i.test(name))
    .flatMap(({ name }) => {
      const slug = name.slice(0, -extname(name).length);
      return collect(problems, () => readPage(schema, join(folder, name), slug), slug) ?? [];
    });
}
