import { existsSync, readdirSync, readFileSync, type Dirent } from 'node:fs';
import { parseDocument } from 'yaml';
import { en } from 'zod/locales';
import { safeParse, type $ZodErrorMap, type $ZodType } from 'zod/v4/core';
import { slugSchema } from '../schemas/id.ts';
import { CourseError, fail } from './problem.ts';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** With Unix line endings, so that a checkout on Windows is the same course. */
export function readText(path: string): string {
  try {
    return utf8.decode(readFileSync(path)).replace(/\r\n?/g, '\n');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') fail(path, 'There is no such file.', 'Create it, or correct its name.');
    if (code === 'EISDIR') fail(path, 'It is a folder.', 'Name a file.');
    if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') {
      fail(path, 'It is not UTF-8 text.', 'Save it again with the encoding UTF-8.');
    }
    return fail(path, `It cannot be read (${message}).`, 'Name a text file that you may read.');
  }
}

/** A folder's entries in name order, without hidden files and editors' backups. */
export function listFolder(folder: string): Dirent[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !/^[.#]|~$|^(Thumbs\.db|desktop\.ini)$/.test(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

export function checkSlug(slug: string, path: string): void {
  if (slugSchema.safeParse(slug).success) return;
  fail(path, `“${slug}” cannot be an id.`, 'Name it with lower-case letters, digits and hyphens.');
}

/** A key with nothing after it, as when its entries are commented out, is as good as absent. */
function dropEmptyKeys(this: unknown, _key: unknown, value: unknown): unknown {
  return Array.isArray(this) ? value : (value ?? undefined);
}

const inPlainEnglish: $ZodErrorMap = (issue) =>
  issue.input === undefined ? 'It is missing' : en().localeError(issue);

/** `text` is YAML from the file at `path`. */
export function parseYaml<T>(schema: $ZodType<T>, text: string, path: string): T {
  const document = parseDocument(text);
  const [syntax] = document.errors;
  if (syntax) {
    fail(
      path,
      `It is not valid YAML. ${syntax.message.replace(/:\n[^]*/, '')}.`,
      'Indent with spaces, and put quotes round text that holds “: ” or starts with a backtick.',
    );
  }
  const data: unknown = document.toJS({ reviver: dropEmptyKeys });
  const result = safeParse(schema, data ?? {}, { error: inPlainEnglish });
  if (result.success) return result.data;
  throw new CourseError(
    result.error.issues.map((issue) => ({
      path,
      message: `${issue.path.length > 0 ? `${issue.path.join('.')}: ` : ''}${issue.message}.`,
      remedy:
        issue.code === 'invalid_type' && issue.message.endsWith('string, received object')
          ? 'Put quotes round text that holds “: ”.'
          : 'Correct that field. docs/authors.md lists them all.',
    })),
  );
}

/** A file that may be absent, in which case the schema's defaults apply. */
export function readOptionalYaml<T>(schema: $ZodType<T>, path: string): T {
  const misnamed = path.replace(/yaml$/, 'yml');
  if (existsSync(misnamed)) fail(misnamed, 'It would be ignored.', 'Rename it to end in .yaml.');
  return parseYaml(schema, existsSync(path) ? readText(path) : '', path);
}
