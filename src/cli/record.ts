import { InvalidArgumentError, type Command } from 'commander';
import { showOutput, type Printing } from '../authoring/real-output.ts';
import { DEFAULT_RUNS, record } from '../authoring/record.ts';
import { select } from '../authoring/selection.ts';
import { openWorkshop, type Workshop } from '../authoring/workshop.ts';
import { CourseError, courseFolders, describeProblem, readCourse } from '../course/index.ts';
import { isRecorded } from '../course/recording.ts';
import { counted } from '../explain/counted.ts';
import type { Recording } from '../schemas/index.ts';

const MAX_RUNS = 1_000;
const OUTPUTS_SHOWN = 10;

function parseRuns(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MAX_RUNS) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_RUNS}.`);
}

/** Each output once, with how often each major printed it. */
export function describeRecording(id: string, recording: Recording): string {
  const tallies = new Map<string, string[]>();
  for (const [major, { outputs }] of Object.entries(recording.node)) {
    for (const output of outputs) {
      const shown = showOutput(output);
      tallies.set(shown, [...(tallies.get(shown) ?? []), `${output.runs}× on ${major}`]);
    }
  }
  const lines = [...tallies].map(([shown, runs]) => `${shown}  (${runs.join(', ')})`);
  const rest = lines.splice(OUTPUTS_SHOWN);
  if (rest.length > 0) lines.push(`and ${counted(rest.length, 'other output')}`);
  return [id, ...lines].join('\n  ');
}

export default function (command: Command): void {
  command
    .argument('[names...]', 'exercise ids, <page>/<example> ids or page slugs (default: all yours)')
    .option('--force', 'also record programs that have not changed')
    .option('--runs <count>', 'runs on each Node major', parseRuns, DEFAULT_RUNS)
    .action(async (names: string[], { force, runs }: { force?: boolean; runs: number }) => {
      const { course, problems: unread } = readCourse(courseFolders());
      const { items, problems } = select(course, unread, names);
      const programs = items.filter((item): item is Printing => 'recordingPath' in item);
      const due = programs.filter((item) => force ?? !isRecorded(item));
      const [fix] = items;
      if (fix && names.includes(fix.id) && programs.length === 0) {
        throw new Error(`${fix.id} is a fix, which has no recording. “tickwise verify” checks it.`);
      }
      if (due.length > 0) {
        const count = counted(due.length, 'program');
        process.stderr.write(`Running ${count}, ${runs}× on each Node major…\n`);
      }
      let recorded = 0;
      async function recordOne(item: Printing, workshop: Workshop): Promise<void> {
        try {
          console.log(describeRecording(item.id, await record(item, workshop, runs)));
          recorded++;
        } catch (error) {
          if (!(error instanceof CourseError)) throw error;
          problems.push(...error.problems);
        }
      }
      // Measurements are shown to learners, so nothing of ours runs beside one.
      const { steady = [], measuring = [] } = Object.groupBy(due, ({ settings }) =>
        'numbersVary' in settings && settings.numbersVary ? 'measuring' : 'steady',
      );
      const shared = openWorkshop();
      await Promise.all(steady.map((item) => recordOne(item, shared))).finally(() =>
        shared.close(),
      );
      const quiet = openWorkshop({ alone: true });
      for (const item of measuring) await recordOne(item, quiet);
      quiet.close();
      for (const problem of problems) console.log(describeProblem(problem));
      console.log(`Recorded ${recorded}; ${programs.length - due.length} already up to date.`);
      if (problems.length > 0) process.exitCode = 1;
    });
}
