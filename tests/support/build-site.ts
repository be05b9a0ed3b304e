import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../scripts/package.mjs';

/** Playwright's global setup. Returns its teardown. */
export default function buildSite() {
  if (process.env.TICKWISE_SITE) return undefined;
  const out = mkdtempSync(join(tmpdir(), 'tickwise-site-'));
  execFileSync(process.execPath, ['bin/tickwise.mjs', 'build', '--out', out], {
    cwd: ROOT,
    stdio: 'inherit',
  });
  process.env.TICKWISE_SITE = out;
  return () => rmSync(out, { recursive: true, force: true });
}
