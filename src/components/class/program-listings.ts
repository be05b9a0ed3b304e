import type { Asked } from '../../classroom/protocol.ts';
import type { FixExercise } from '../../schemas/index.ts';
import type { Program } from '../../trace/index.ts';
import { otherScripts, runFacts } from '../exercise/file-bar.tsx';

/** A program's source files, its entry first. */
export function listingsOf(program: Program): Asked['listings'] {
  const { files, entry } = program;
  return [entry, ...otherScripts(program)].map((name) => ({
    name,
    code: files[name] ?? '',
    facts: runFacts(program, name),
  }));
}

/** `code` in the answer's place, and then the files that call it. */
export function fixListings(
  { file, shown, program }: FixExercise,
  code: string,
): Asked['listings'] {
  return [
    { name: file, code, facts: runFacts(program, file) },
    ...shown.map((name) => ({ name, code: program.files[name] ?? '' })),
  ];
}

/** The order that shows a starter's fault; empty when it never gets far enough to have one. */
export function starterMilestones({ before }: FixExercise): string[] {
  return before && before.milestones.length > 1 ? before.milestones : [];
}
