import type { Failure, Fix, FixAnswer, FixVerdict } from '../src/schemas/index.ts';
import type { Stop, Trace } from '../src/trace/index.ts';
import { describeOverrun } from './budget.ts';
import { compareLines, describeDifference } from './comparison.ts';
import { readReport } from './fix-report.ts';
import { combineScores } from './score.ts';

type Failures = FixVerdict['failures'];

const STOP_FAILURES: Partial<Record<Stop['kind'], Failure>> = {
  syntax: 'error',
  refused: 'unsupported',
  'never-ends': 'never-settles',
};

const FORGED =
  'Your code printed or altered the harness’s report. Only what the harness measured itself counts, so change how the work is scheduled.';
const NO_REPORT =
  'The process ended before the harness could report. A service has to stay up: return the result and leave the process running.';

function unreported(trace: Trace): Failures[number] {
  if (!trace.stop) {
    const crash = trace.lines.find(({ text }) => /^\w*Error\b|^FATAL ERROR/.test(text));
    return crash
      ? { kind: 'error', message: `The process crashed: ${crash.text}` }
      : { kind: 'exit', message: NO_REPORT };
  }
  const { kind, message, site } = trace.stop;
  // The virtual clock proves a runaway by counting. Running out of real time says only that the device is slow.
  if (kind === 'timeout' && trace.runtime === 'builtin') return { kind: 'unsupported', message };
  return { kind: STOP_FAILURES[kind] ?? 'runaway', message, ...(site && { site }) };
}

/** Grades a run of `fixProgram(fix, answer.code, { seal })`. */
export function gradeFix(fix: Fix, answer: FixAnswer, trace: Trace, seal = ''): FixVerdict {
  const { report, forged } = readReport(trace, seal);
  const failures: Failures = [...(report?.failures ?? [])];
  if (forged) failures.unshift({ kind: 'tampering', message: FORGED });
  else if (!report) failures.push(unreported(trace));

  const value = report?.value ?? null;
  const within = value !== null && value <= fix.measure.budget;
  const finished = report !== null && failures.every(({ kind }) => kind === 'results');
  const overrun = report && describeOverrun(fix.measure, report, answer.code);
  if (overrun) failures.push({ kind: 'budget', message: overrun });
  else if (value === null && failures.length === 0) {
    const message = `The harness never measured the ${fix.measure.label}. That is a fault in the exercise.`;
    failures.push({ kind: 'error', message });
  }
  const repaired = failures.length === 0;
  const reasons = failures.map(({ message }) => message);

  const milestones = report?.milestones ?? [];
  const comparison = answer.lines && report ? compareLines(answer.lines, milestones) : null;
  const difference = comparison && describeDifference(comparison, 'the run');
  if (difference) reasons.push(`Your predicted trace differs from the run. ${difference}`);

  const asked = fix.lab !== undefined && answer.cause !== undefined;
  const cause = fix.lab?.causes.find(({ id }) => id === answer.cause);
  const causeRight = asked ? cause?.right === true : null;
  if (causeRight === false) {
    reasons.push(`That is not the cause. ${cause?.why ?? 'Choose one of those listed.'}`);
  }

  const questions = [
    comparison?.similarity ?? null,
    causeRight === null ? null : Number(causeRight),
  ];
  return {
    kind: 'fix',
    passed: reasons.length === 0,
    // The starter has right results, and code that does nothing is within budget: neither earns.
    score: repaired ? combineScores(1, questions) : 0,
    reasons,
    repaired,
    failures,
    runtime: trace.runtime,
    resultsRight: failures.some(({ kind }) => kind === 'results') ? false : finished || null,
    measure: { ...fix.measure, value, within },
    milestones,
    comparison,
    causeRight,
    report,
  };
}
