import type { Site } from '../../trace/index.ts';
import { registerSource, type Source } from '../language/sources.ts';

let count = 0;

function lineStartsOf(text: string): number[] {
  return [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
}

export function createSource(text: string, file: string, shownAs: string, traced: boolean): Source {
  const lineStarts = lineStartsOf(text);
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

export function columnMapper(
  source: Source,
  compiled: string,
  originalOffset: (offset: number) => number,
): Source['originalColumn'] {
  let lineStarts: number[] | undefined;
  return (line, column) => {
    lineStarts ??= lineStartsOf(compiled);
    return source.positionOf(originalOffset((lineStarts[line - 1] ?? 0) + column - 1)).column;
  };
}
