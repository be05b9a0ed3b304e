import { stripVTControlCharacters, styleText } from 'node:util';
import { formatMeasure } from '../../../graders/index.ts';
import { RUNTIME_NAMES } from '../../check/runtimes.ts';
import type { Comparison, Figures, FixVerdict } from '../../schemas/index.ts';
import { reasonsOf, type Graded } from './check.ts';

const COLUMN = 40;
const MAX_OUTPUT_LINES = 30;

function sideBySide({ predicted, actual, rows }: Comparison): string[] {
  const cell = (lines: string[], index: number | null): string =>
    index === null ? '' : (lines[index] ?? '');
  const width = Math.min(COLUMN, Math.max('Predicted'.length, ...predicted.map((l) => l.length)));
  return [
    `  ${'Predicted'.padEnd(width)}     Actual`,
    ...rows.map((row) => {
      const joint = row.predicted === null || row.actual === null ? '≠' : '=';
      const left = cell(predicted, row.predicted).padEnd(width);
      return `  ${left}  ${joint}  ${cell(actual, row.actual)}`.trimEnd();
    }),
  ];
}

function dashboard(figures: Figures): string {
  const times = {
    'latency p50': figures.latencyP50,
    'latency p99': figures.latencyP99,
    'loop delay p99': figures.loopDelayP99,
    'pool wait p99': figures.poolWaitP99,
  };
  return Object.entries(times)
    .flatMap(([name, ms]) => (ms === null ? [] : `${name} ${formatMeasure(ms, 'ms')}`))
    .concat(`utilization ${Math.round(figures.utilization * 100)}%`)
    .join(', ');
}

function fixDetails(verdict: FixVerdict, { trace }: Graded, lab: boolean): string[] {
  const { measure, report, runtime } = verdict;
  const { label, value, unit, budget } = measure;
  const output = trace.lines.slice(0, MAX_OUTPUT_LINES).map(({ text }) => `  ${text}`);
  const more = trace.lines.length - output.length;
  return [
    `Run on ${RUNTIME_NAMES[runtime]}:`,
    ...output,
    ...(more > 0 ? [`  … and ${more} more lines`] : []),
    ...(value === null
      ? []
      : [`The ${label}: ${formatMeasure(value, unit)} (budget ${formatMeasure(budget, unit)})`]),
    ...(lab && report ? [`Figures: ${dashboard(report.figures)}`] : []),
  ];
}

/** A verdict for the terminal. What the answer printed is shown as text, and can move no cursor. */
export function display(graded: Graded, lab: boolean): string {
  const { verdict } = graded;
  const { passed, score, comparison } = verdict;
  const outcome =
    verdict.kind === 'fix' && verdict.repaired ? 'Repaired, but not all right' : 'Not yet';
  const heading = passed
    ? styleText(['bold', 'green'], '✓ Passed')
    : styleText(['bold', 'red'], `✗ ${outcome} (score ${Math.round(score * 100)}%)`);
  const blocks = [
    verdict.kind === 'fix' ? fixDetails(verdict, graded, lab) : [],
    comparison && comparison.firstDifference !== null ? sideBySide(comparison) : [],
    ...reasonsOf(graded).map((reason) => [reason]),
  ];
  const body = blocks.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return [heading, ...body.map(stripVTControlCharacters)].join('\n\n');
}
