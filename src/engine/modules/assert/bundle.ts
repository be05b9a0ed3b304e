import { currentPlace } from '../../language/index.ts';
import type { Bundle } from '../../library/bundle.ts';
import { charged } from '../base/costs.ts';

/** The failed call as the program spells it, up to its closing bracket or the end of its line. */
function getErrorSourceExpression(): string | undefined {
  const place = currentPlace();
  const line = place?.source.text.split(/\r?\n/)[place.line - 1];
  if (!place || line === undefined) return undefined;
  // The place of a method's call is the method's name, so the names before it are added.
  const call = line.slice(line.slice(0, place.column - 1).search(/[\w$.]*$/));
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
