import type { Program } from '../../trace/index.ts';
import { playgroundHash } from '../playground/share-link.ts';
import { siteUrl } from '../site/site-url.ts';

export function playgroundLink({ files, entry, node, env = {} }: Program): string {
  const format = entry.endsWith('.mjs') ? 'mjs' : 'cjs';
  const { [entry]: code = '', ...others } = files;
  const companions = { files: others, env };
  return siteUrl('/playground/') + playgroundHash({ code, format, node, companions });
}
