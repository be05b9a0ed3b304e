import type { Site } from '../../trace/index.ts';
import { registerSource, type Source } from '../language/sources.ts';
import type { Unit } from './unit.ts';

let count = 0;

export function createSource(text: string, file: string, shownAs: string, traced: boolean): Source {
  const lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  const sites: Site[] = [];
  const source: Source = {
    id: ++count,
    file,
    shownAs,
    text,
    traced,
    definitions: [],
    labels: [],
    evals: [],
    siteOfLine: (line) => (sites[line] ??= { file, line }),
    positionOf(offset) {
      let [low, high] = [0, lineStarts.length];
      while (high - low > 1) {
        const middle = (low + high) >> 1;
        if ((lineStarts[middle] as number) <= offset) low = middle;
        else high = middle;
      }
      return { line: low + 1, column: offset - (lineStarts[low] as number) + 1 };
    },
    originalColumn: (_, column) => column,
  };
  registerSource(source);
  return source;
}

/** The map is made when a stack trace first needs it. */
export function columnMapper({ edit }: Unit): Source['originalColumn'] {
  let mappings: number[][][] | undefined;
  return (line, column) => {
    mappings ??= edit.generateDecodedMap({ hires: true }).mappings;
    const segment = mappings[line - 1]?.findLast(([compiled = 0]) => compiled < column);
    return (segment?.[3] ?? 0) + 1;
  };
}
