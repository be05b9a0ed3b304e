import fs from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

/** Lists what a build wrote, so that the next removes nothing else, such as `.git` or `CNAME`. */
const RECEIPT = '.tickwise-files';

/** Every file under `folder`, as a relative path with forward slashes. */
export function listFiles(folder: string): string[] {
  return fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort();
}

/** Refuses a folder in which a build could overwrite someone's own files. */
export function checkOutFolder(out: string): void {
  if (!fs.existsSync(out) || fs.existsSync(join(out, RECEIPT))) return;
  if (!fs.statSync(out).isDirectory()) throw new Error(`${out} is a file. Give --out a folder.`);
  const own = fs.readdirSync(out).find((name) => !name.startsWith('.') && name !== 'CNAME');
  if (own === undefined) return;
  throw new Error(
    `${out} holds files that Tickwise did not build, such as ${own}. Give --out a new or empty folder.`,
  );
}

function builtFiles(out: string): string[] {
  const receipt = join(out, RECEIPT);
  return fs.existsSync(receipt) ? fs.readFileSync(receipt, 'utf8').split('\n') : [];
}

/** The path at which to open a site, if it is one. A build with `--only` may have no home page. */
export function firstPage(out: string): string | undefined {
  if (fs.existsSync(join(out, 'index.html'))) return '';
  const file = builtFiles(out).find((path) => path.endsWith('/index.html'));
  return file && `${dirname(file)}/`;
}

/** Replaces the last build in `out` with `site`. */
export function publish(site: string, out: string): void {
  const receipt = join(out, RECEIPT);
  const files = listFiles(site);
  const stale = new Set(builtFiles(out)).difference(new Set(files));
  fs.mkdirSync(out, { recursive: true });
  // Written first too, so that a build that is interrupted here still owns the folder.
  fs.writeFileSync(receipt, [...files, ...stale].join('\n'));
  fs.cpSync(site, out, { recursive: true });
  for (const file of listFiles(out)) {
    if (!stale.has(file)) continue;
    fs.rmSync(join(out, file));
    // Some hosts would answer a removed page's address with a listing of its empty folder.
    for (
      let folder = dirname(join(out, file));
      fs.readdirSync(folder).length === 0;
      folder = dirname(folder)
    ) {
      fs.rmdirSync(folder);
    }
  }
  fs.writeFileSync(receipt, files.join('\n'));
}
