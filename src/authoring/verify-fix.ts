import { join } from 'node:path';
import { formatMeasure, outputKey } from '../../graders/index.ts';
import { measureFix, measureFixForReal } from '../check/index.ts';
import { PATIENCE } from '../check/limits.ts';
import type { FixSource, Problem, Variant } from '../course/index.ts';
import type { Failure, FixVerdict } from '../schemas/index.ts';
import { MAX_JITTER_MS, type NodeMajor } from '../trace/index.ts';
import type { Workshop } from './workshop.ts';

/** Exercises aim for a factor of five. Under this one, another machine gives another verdict. */
const MIN_MARGIN = 2.5;
const MILESTONES = { min: 3, max: 6 };
const MIN_WRONG = 2;
const SOLUTION_TRIES = 8;
const FAILURE_TRIES = 3;
/** How long real Node is given to show that a runaway does not end. */
const RUNAWAY_MS = 2_000;

export interface FixListeners {
  /** Told each measurement, so that an author can size the work. */
  onMeasured?: (variant: Variant, runtime: string, verdict: FixVerdict) => void;
  /** Told of a solution that failed only in runs which the machine held up. */
  onDisturbed?: (variant: Variant, runtime: string) => void;
}

interface Trial extends Variant {
  role: 'starter' | 'solution' | 'wrong';
  /** It must fail for one of these. Empty for a solution. */
  fails: Failure[];
  saying?: string;
}

function trialsOf(fix: FixSource): Trial[] {
  const { path, starter, solutions, wrong, settings } = fix;
  return [
    { role: 'starter', name: 'starter', path, code: starter, fails: ['budget', 'runaway'] },
    ...solutions.map((variant): Trial => ({ ...variant, role: 'solution', fails: [] })),
    ...wrong.flatMap((variant): Trial[] => {
      const stated = settings.wrong[variant.name];
      if (!stated) return [];
      return [{ ...variant, role: 'wrong', fails: [stated.fails], saying: stated.saying }];
    }),
  ];
}

function* layoutProblems({ folder, solutions, wrong, settings }: FixSource): Generator<Problem> {
  if (solutions.length === 0) {
    yield { path: folder, message: 'It has no solution.', remedy: 'Add one to solutions/.' };
  }
  if (wrong.length < MIN_WRONG) {
    const remedy = 'Add plausible mistakes to wrong/, to prove that the harness catches them.';
    yield { path: folder, message: `It has fewer than ${MIN_WRONG} wrong fixes.`, remedy };
  }
  for (const { name, path } of wrong) {
    if (name in settings.wrong) continue;
    const remedy = `Under \`wrong\` in exercise.yaml, add “${name}: { fails: budget }”, or its real reason.`;
    yield { path, message: 'Nothing says why it must fail.', remedy };
  }
  for (const name of Object.keys(settings.wrong)) {
    if (wrong.some((variant) => variant.name === name)) continue;
    const message = `wrong.${name}: there is no such file in wrong/.`;
    yield { path: join(folder, 'exercise.yaml'), message, remedy: 'Add it, or remove the entry.' };
  }
}

function measured({ measure: { label, value, budget, unit } }: FixVerdict): string {
  return `${label} ${formatMeasure(value ?? 0, unit)}, budget ${formatMeasure(budget, unit)}`;
}

function verdictProblem(trial: Trial, verdict: FixVerdict, where: string): Problem | undefined {
  const { role, path, fails } = trial;
  const found = verdict.failures.map(({ kind, message }) => `[${kind}] ${message}`).join(' ');
  if (role === 'solution') {
    if (verdict.repaired) return undefined;
    const remedy = 'Mend the solution, or the harness if it rejects an honest repair.';
    return { path, message: `This solution fails on ${where}: ${found}`, remedy };
  }
  if (verdict.repaired) {
    const subject = role === 'starter' ? 'The starter' : 'This wrong fix';
    const remedy =
      'Give it more work or tighten the budget, or have the harness check for its fault.';
    return { path, message: `${subject} passes on ${where} (${measured(verdict)}).`, remedy };
  }
  if (verdict.failures.some(({ kind }) => fails.includes(kind))) return undefined;
  return {
    path,
    message: `On ${where} it must fail for “${fails.join('” or “')}”, but fails for: ${found}`,
    remedy:
      role === 'starter'
        ? 'Make it slow, not broken, or mend how harness.cjs calls it.'
        : 'Mend it, or correct its `fails`.',
  };
}

/** What only the virtual clock can check without flaking. */
function* exactProblems(trial: Trial, verdict: FixVerdict): Generator<Problem> {
  const { role, path, fails, saying } = trial;
  const { value, budget, unit } = verdict.measure;
  if (saying && !verdict.reasons.some((reason) => reason.includes(saying))) {
    const message = `Its reason must say “${saying}”, but is: ${verdict.reasons.join(' ')}`;
    yield { path, message, remedy: 'Mend it, or correct its `saying`.' };
  }
  if (value === null || unit !== 'ms') return;
  const close =
    role === 'solution'
      ? value * MIN_MARGIN > budget
      : fails.includes('budget') && value > budget && value < budget * MIN_MARGIN;
  if (close) {
    yield {
      path,
      message: `It is too close to the budget (${measured(verdict)}).`,
      remedy: `Size the work so that it is ${role === 'solution' ? 'under' : 'over'} by about a factor of five.`,
    };
  }
}

function* milestoneProblems(
  fix: FixSource,
  starter: string[],
  solved: string[][],
): Generator<Problem> {
  const path = join(fix.folder, 'harness.cjs');
  const [first] = solved;
  if (!first) return;
  if (first.length < MILESTONES.min || first.length > MILESTONES.max) {
    const remedy = `Print ${MILESTONES.min} to ${MILESTONES.max} with h.milestone.`;
    yield { path, message: `It prints ${first.length} milestones.`, remedy };
  }
  if (solved.some((other) => outputKey(other.toSorted()) !== outputKey(first.toSorted()))) {
    const remedy = 'Print the same ones for every repair, since learners order one list.';
    yield { path, message: 'The solutions reach different milestones.', remedy };
  }
  if (solved.every((other) => outputKey(other) === outputKey(starter))) {
    const message = `The starter and every solution print the same order: ${starter.join(', ')}.`;
    yield { path, message, remedy: 'Choose milestones whose order shows the repair.' };
  }
}

/**
 * Load makes code look slower. So a solution gets the clock that leaves load out, and what must fail
 * gets the plain one. Either is run again when it surprises, since a real fault repeats.
 */
async function runOnNode(
  fix: FixSource,
  trial: Trial,
  virtual: FixVerdict,
  node: NodeMajor,
  workshop: Workshop,
): Promise<FixVerdict> {
  const real = { ...fix, program: { ...fix.program, node } };
  const { role, code } = trial;
  if (role === 'solution') {
    const answer = { kind: 'fix', code, lines: virtual.milestones } as const;
    return (await measureFixForReal(real, answer, workshop.node, SOLUTION_TRIES)).verdict;
  }
  const stopped = virtual.failures.some(({ kind }) => kind === 'runaway');
  const limits = stopped ? { timeoutMs: RUNAWAY_MS } : PATIENCE;
  for (let count = 1; ; count++) {
    const { verdict } = await measureFix(real, { kind: 'fix', code }, workshop.node, limits);
    if (count === FAILURE_TRIES || !verdictProblem(trial, verdict, '')) return verdict;
  }
}

export async function* verifyFix(
  fix: FixSource,
  majors: readonly NodeMajor[],
  workshop: Workshop,
  { onMeasured, onDisturbed }: FixListeners,
): AsyncGenerator<Problem> {
  async function tryOut(trial: Trial): Promise<{ milestones?: string[]; problems: Problem[] }> {
    const { verdict: virtual } = await workshop.withBuiltin((builtin) =>
      measureFix(fix, { kind: 'fix', code: trial.code }, builtin, PATIENCE),
    );
    onMeasured?.(trial, 'built-in', virtual);
    const mismatch = verdictProblem(trial, virtual, 'the built-in runtime');
    const problems = mismatch ? [mismatch] : [...exactProblems(trial, virtual)];
    for (const node of majors) {
      const real = await runOnNode(fix, trial, virtual, node, workshop);
      onMeasured?.(trial, `Node ${node}`, real);
      const disturbed = (real.report?.noiseMs ?? 0) > MAX_JITTER_MS;
      if (trial.role === 'solution' && !real.passed && disturbed) {
        onDisturbed?.(trial, `Node ${node}`);
        continue;
      }
      const problem = verdictProblem(trial, real, `Node ${node}`);
      if (problem) problems.push(problem);
      else if (!mismatch && trial.role === 'solution' && !real.passed) {
        problems.push({
          path: trial.path,
          message: `Its milestones are ${real.milestones.join(', ')} on Node ${node}, but ${virtual.milestones.join(', ')} on the built-in runtime.`,
          remedy: 'Choose milestones whose order does not depend on speed.',
        });
      }
    }
    return { milestones: mismatch ? undefined : virtual.milestones, problems };
  }

  yield* layoutProblems(fix);
  const [starter, ...others] = await Promise.all(trialsOf(fix).map(tryOut));
  for (const result of [starter, ...others]) yield* result?.problems ?? [];
  const solved = others.slice(0, fix.solutions.length).map(({ milestones }) => milestones);
  if (starter?.milestones && solved.every((milestones) => milestones !== undefined)) {
    yield* milestoneProblems(fix, starter.milestones, solved);
  }
}
