import type { Command } from 'commander';
import { splitLines } from '../../graders/lines.ts';
import { isRuntimeLimit, stopHiding } from '../../graders/unlisted.ts';
import { refuseOversized } from '../check/limits.ts';
import { BELIEF_NOTES } from '../explain/belief-notes.ts';
import { parseDiagnosis } from '../explain/replies.ts';
import type { DiagnoseRequest, Diagnosis } from '../explain/requests.ts';
import { builtinRuntime } from '../runtimes/node/index.ts';
import { readAnswerFile } from './grade/answer.ts';
import { jsonOption } from './options.ts';
import { addProgramOptions, describeStop, programFrom } from './program-options.ts';
import type { ProgramOptions } from './program-options.ts';

interface Options extends ProgramOptions {
  prediction: string;
  json?: boolean;
}

function display({ possible, why, beliefs: [likeliest, ...others] }: Diagnosis): string {
  const paragraphs = [`${possible ? 'Possible' : 'Not possible'}. ${why}`];
  if (likeliest) {
    const { claim, refutation, chapter, section, exercise } = BELIEF_NOTES[likeliest];
    paragraphs.push(
      `Your order is what Node would print if this were true (${likeliest}):\n  ${claim}.`,
      `It is not. ${refutation}`,
      `Read “${section}” at /chapters/${chapter}/, then try: tickwise start ${exercise}`,
    );
  }
  if (others.length > 0) {
    const claims = others.map((belief) => `  ${BELIEF_NOTES[belief].claim} (${belief}).`);
    paragraphs.push(['These would give the same order:', ...claims].join('\n'));
  }
  return paragraphs.join('\n\n');
}

async function explain(file: string, options: Options): Promise<void> {
  const builtin = builtinRuntime();
  builtin.warm(['diagnose']);
  const program = programFrom(file, options);
  const prediction = splitLines(readAnswerFile(options.prediction));
  refuseOversized({ kind: 'predict', lines: prediction });

  const limits = { timeoutMs: options.timeout * 1000 };
  const orders = await builtin.orders(program, limits);
  const stop = orders.orders[0]?.stop;
  if (stop?.kind === 'syntax' || isRuntimeLimit(stop)) throw new Error(describeStop(stop));

  const request: DiagnoseRequest = { program, prediction, orders };
  const diagnosis = await builtin.job('diagnose', request, parseDiagnosis, limits);
  const { possible, why, beliefs } = diagnosis;
  const hiding = possible ? undefined : stopHiding(orders, prediction);
  if (hiding) throw new Error(describeStop(hiding));
  console.log(
    options.json
      ? JSON.stringify({ possible, why, misconception: beliefs[0] ?? null })
      : display(diagnosis),
  );
}

export default function (command: Command): void {
  addProgramOptions(command)
    .argument('<file>', 'a .js, .cjs, .mjs or .ts program')
    .requiredOption('--prediction <file>', 'the predicted lines, one on each line')
    .addOption(jsonOption())
    .action(explain);
}
