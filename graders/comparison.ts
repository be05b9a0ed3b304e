import { diffArrays } from 'diff';
import type { Comparison, Row } from '../src/schemas/index.ts';
import { lineKey, tidyLines } from './lines.ts';

/** Lines up a prediction with an output, along their longest common subsequence. */
export function compareLines(
  predictedLines: readonly string[],
  actualLines: readonly string[],
): Comparison {
  const predicted = tidyLines(predictedLines);
  const actual = tidyLines(actualLines);
  const rows: Row[] = [];
  let left = 0;
  let right = 0;
  let common = 0;
  for (const { added, removed, count } of diffArrays(predicted.map(lineKey), actual.map(lineKey))) {
    if (!added && !removed) common += count;
    for (let n = 0; n < count; n++) {
      rows.push({ predicted: added ? null : left++, actual: removed ? null : right++ });
    }
  }
  const unmatched = rows.findIndex((row) => row.predicted === null || row.actual === null);
  const longest = Math.max(predicted.length, actual.length);
  return {
    predicted,
    actual,
    rows,
    firstDifference: unmatched === -1 ? null : unmatched,
    similarity: longest === 0 ? 1 : common / longest,
  };
}

function quote(line: string): string {
  const text = line.trim();
  return `“${text.length > 80 ? `${text.slice(0, 80)}…` : text}”`;
}

function occurrences(lines: string[], line: string): number {
  const key = lineKey(line);
  return lines.filter((other) => lineKey(other) === key).length;
}

/** One sentence on the first difference. `printer` is who printed: "Node", "the run". */
export function describeDifference(comparison: Comparison, printer: string): string | null {
  const { predicted, actual, firstDifference: index } = comparison;
  if (index === null) return null;
  const place = `Line ${String(index + 1)}`;
  const expected = predicted[index];
  const printed = actual[index];
  if (expected === undefined) {
    return `${place}: your prediction has ended, but ${printer} prints ${quote(printed ?? '')}.`;
  }
  const times = occurrences(actual, expected);
  if (times === 0) return `${place}: ${printer} never prints ${quote(expected)}.`;
  if (printed === undefined || occurrences(predicted.slice(0, index), expected) === times) {
    const often = times === 1 ? 'once' : `${String(times)} times`;
    return `${place}: ${printer} prints ${quote(expected)} only ${often}.`;
  }
  return `${place}: you predicted ${quote(expected)}, but ${printer} prints ${quote(printed)}.`;
}
