import fs from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, parse, relative, resolve } from 'node:path';
import { buildPageScripts } from '../../../scripts/bundle.mjs';
import { ROOT } from '../../../scripts/package.mjs';
import { SHIKI } from '../../components/editor/shiki.ts';
import { shipExercises, type Course } from '../../course/index.ts';
import { courseModule } from './course-module.ts';
import { writeHostingFiles } from './hosting.ts';
import { renderMarkdown } from './markdown.ts';
import { checkOutFolder, listFiles, publish } from './out-folder.ts';
import { checkSelection, selectedContent, selectedRoutes } from './selection.ts';
import { writeSearchIndex } from './search-index.ts';

export interface BuildOptions {
  /** An absolute path. */
  out: string;
  /** Paths of pages, or their beginnings. Nothing else is compiled. */
  only?: string[] | undefined;
  verbose?: boolean;
  onStep?: (step: string) => void;
}

/**
 * Each build gets its own root inside the user's folder, so that builds can run side by side and
 * one that fails leaves the last site whole. Astro looks there for our packages, and for their list.
 */
function makeRoot(): string {
  fs.mkdirSync('.astro', { recursive: true });
  const root = fs.realpathSync(fs.mkdtempSync(join('.astro', 'build-')));
  const astro = createRequire(join(ROOT, 'package.json')).resolve('astro/package.json');
  fs.symlinkSync(dirname(dirname(astro)), join(root, 'node_modules'), 'junction');
  fs.copyFileSync(join(ROOT, 'package.json'), join(root, 'package.json'));
  // When our source and the root share no folder, as with a global install, Astro takes the path
  // of a component's script to be relative to the root.
  const echo = join(root, relative(parse(ROOT).root, ROOT));
  fs.mkdirSync(echo, { recursive: true });
  fs.symlinkSync(join(ROOT, 'src'), join(echo, 'src'), 'junction');
  return root;
}

/** Astro keeps the file that an error is about out of its message. */
function withPlace(error: unknown, root: string): Error {
  const { message, loc } = error as Error & { loc?: { file?: string; line?: number } };
  const place =
    loc?.file && loc.line ? `${relative('.', resolve(root, loc.file))}:${loc.line}: ` : '';
  const remedy = 'Add --verbose for the full log, or --only to build other pages.';
  return new Error(`${place}${message}\n${remedy}`, { cause: error });
}

/** Builds a site that works under any base path, and returns its number of pages. */
export async function buildSite(course: Course, options: BuildOptions): Promise<number> {
  const { out, only, verbose, onStep } = options;
  checkOutFolder(out);
  if (only) checkSelection(course, only);
  process.env.ASTRO_TELEMETRY_DISABLED = '1';

  onStep?.('Working out the exercises');
  await buildPageScripts();
  const content = selectedContent(course, only);
  const exercises = await renderMarkdown(await shipExercises(content));

  onStep?.('Building the pages');
  const { build } = await import('astro');
  const routes = only && selectedRoutes(only);
  const root = makeRoot();
  const site = join(root, 'site');
  try {
    await build({
      root,
      configFile: relative(root, join(ROOT, 'astro.config.mjs')),
      srcDir: routes ? join(root, 'src') : join(ROOT, 'src'),
      publicDir: join(ROOT, 'public'),
      outDir: site,
      cacheDir: join(root, 'cache'),
      logLevel: verbose ? 'info' : 'silent',
      markdown: { shikiConfig: SHIKI },
      integrations: routes ? [routes] : [],
      vite: {
        cacheDir: join(root, 'cache', 'vite'),
        plugins: [courseModule(course, exercises, content.documents)],
      },
    }).catch((error: unknown) => {
      throw withPlace(error, root);
    });

    onStep?.('Indexing for search and for use offline');
    await writeSearchIndex(site);
    await writeHostingFiles(site);
    publish(site, out);
    return listFiles(site).filter((file) => file.endsWith('index.html')).length;
  } finally {
    fs.rmSync(root, { recursive: true, force: true });
  }
}
