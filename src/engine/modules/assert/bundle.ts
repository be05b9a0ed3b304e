import { running } from '../../kernel/index.ts';
import { currentSite } from '../../language/index.ts';
import type { Bundle } from '../../library/bundle.ts';
import { charged } from '../base/costs.ts';

/** The failed call as the program spells it, up to its closing bracket or the end of its line. */
function getErrorSourceExpression(): string | undefined {
  const site = currentSite();
  const line = site && running.thread.world.program.files[site.file]?.split('\n')[site.line - 1];
  const start = line?.search(/([\w$]+\.)*\b(assert|ok|strict)\s*\(/) ?? -1;
  if (line === undefined || start < 0) return undefined;
  const call = line.slice(start);
  let depth = 0;
  for (const { 0: token, index } of call.matchAll(/(['"`])(\\.|.)*?\1|[()]/g)) {
    if (token === '(') depth++;
    else if (token === ')' && --depth === 0) return call.slice(0, index + 1);
  }
  return call;
}

export default {
  node: ['assert', 'assert/strict', 'internal/assert/*', 'internal/util/comparisons'],
  patches: {
    // Comparing two of Node's key objects is not modelled, and asking would load all of crypto.
    'internal/util/comparisons': [
      [/\b(isKeyObject|isCryptoKey)\(val1\)/g, 'false'],
      charged('innerDeepEqual', 100),
    ],
  },
  modules: { 'internal/errors/error_source': () => ({ getErrorSourceExpression }) },
} satisfies Bundle;
