import type { Command } from 'commander';
import { formatMeasure } from '../../graders/index.ts';
import { select } from '../authoring/selection.ts';
import type { FixListeners } from '../authoring/verify-fix.ts';
import { verify } from '../authoring/verify.ts';
import { openWorkshop } from '../authoring/workshop.ts';
import { courseFolders, describeProblem, readCourse } from '../course/index.ts';
import { shortPath } from '../course/problem.ts';
import { counted } from '../explain/counted.ts';
import { NODE_MAJORS, type NodeMajor } from '../trace/index.ts';
import { jsonOption, nodeOption } from './options.ts';

interface Options {
  node: NodeMajor;
  allNodes?: boolean;
  verbose?: boolean;
  json?: boolean;
}

const logMeasured: FixListeners['onMeasured'] = (
  { path },
  runtime,
  { measure, failures, milestones },
) => {
  const value =
    measure.value === null ? 'not measured' : formatMeasure(measure.value, measure.unit);
  const outcome = failures[0] ? `fails (${failures[0].kind})` : 'passes';
  console.error(
    `  ${shortPath(path)}, ${runtime}: ${value}, ${outcome}: ${milestones.join(' > ')}`,
  );
};

async function run(names: string[], { node, allNodes, verbose, json }: Options): Promise<void> {
  const { course, problems: unread } = readCourse(courseFolders());
  const selection = select(course, unread, names);
  const majors = allNodes ? NODE_MAJORS : [node];
  const workshop = openWorkshop();
  let done = 0;
  const problems = await verify(course, selection, workshop, {
    majors,
    onMeasured: verbose ? logMeasured : undefined,
    onDisturbed({ path }, runtime) {
      console.error(`  ${shortPath(path)}: the machine was too busy to check it on ${runtime}.`);
    },
    onVerified({ id }, found) {
      console.error(`[${++done}/${selection.items.length}] ${found.length > 0 ? '✗' : '✓'} ${id}`);
    },
  }).finally(() => workshop.close());

  if (problems.length > 0) process.exitCode = 1;
  if (json) {
    for (const { id, path, message, remedy } of problems) {
      console.log(JSON.stringify({ id, file: shortPath(path), message, remedy }));
    }
    return;
  }
  for (const problem of problems) console.log(`\n${describeProblem(problem)}`);
  const kinds = selection.items.map((item) => ('kind' in item ? item.kind : 'example'));
  const tally = (kind: string): number => kinds.filter((other) => other === kind).length;
  const checked = `${counted(selection.pages.length, 'page')}, ${counted(tally('example'), 'example')}, ${counted(tally('predict'), 'prediction')} and ${counted(tally('fix'), 'fix', 'fixes')}`;
  console.log(
    `\nChecked ${checked} on Node ${majors.join(', ')}: ${counted(problems.length, 'problem')}.`,
  );
}

export default function (command: Command): void {
  command
    .argument('[names...]', 'exercise ids, <page>/<example> ids or page slugs (default: all yours)')
    .addOption(nodeOption())
    .option('--all-nodes', `run on Node ${NODE_MAJORS.join(', ')}`)
    .option('--verbose', 'show what each starter, solution and wrong fix measured')
    .addOption(jsonOption())
    .action(run);
}
