import type { Program } from '../../trace/index.ts';
import { playgroundHash } from '../playground/share-link.ts';
import { siteUrl } from '../site/site-url.ts';

export function playgroundLink({ files, entry, node }: Program): string {
  const format = entry.endsWith('.mjs') ? 'mjs' : 'cjs';
  return siteUrl('/playground/') + playgroundHash({ code: files[entry] ?? '', format, node });
}
