import type { Command } from 'commander';
import type { BuiltinRuntime } from '../runtimes/index.ts';
import { builtinRuntime } from '../runtimes/node/index.ts';
import { jsonOption } from './options.ts';
import { addProgramOptions, describeStop, programFrom } from './program-options.ts';
import type { ProgramOptions } from './program-options.ts';

interface Listed {
  stdout: string[];
  exitCode: number;
  jitterMs: number;
  /** Why this order was cut short, when others run to their end. */
  stop?: string;
}

/** With `--json`, this shape is public interface. */
type Report =
  { file: string; complete: boolean; orders: Listed[] } | { file: string; error: string };

async function search(
  runtime: BuiltinRuntime,
  file: string,
  options: ProgramOptions,
): Promise<Report> {
  try {
    const found = await runtime.orders(programFrom(file, options), {
      timeoutMs: options.timeout * 1000,
    });
    const orders = found.orders.map(({ stdout, exitCode, jitterMs, stop }) => ({
      stdout,
      exitCode,
      jitterMs,
      stop: stop && describeStop(stop),
    }));
    const error = orders.every(({ stop }) => stop) && orders[0]?.stop;
    return error ? { file, error } : { file, complete: found.complete, orders };
  } catch (error) {
    return { file, error: (error as Error).message };
  }
}

function describeOrder({ stdout, exitCode, jitterMs, stop }: Listed, index: number): string {
  const facts = [
    `Order ${index + 1}`,
    ...(jitterMs > 0 ? [`after a delay of ${Number(jitterMs.toPrecision(2))} ms`] : []),
    ...(exitCode === 0 ? [] : [`exit code ${exitCode}`]),
  ];
  const lines = stdout.length > 0 ? stdout : ['(nothing is printed)'];
  return [facts.join(', '), ...lines, ...(stop ? [`(${stop})`] : [])].join('\n  ');
}

function describe({ file, complete, orders }: Extract<Report, { complete: boolean }>): string {
  const count = orders.length === 1 ? '1 order' : `${orders.length} orders, likeliest first`;
  const cut = complete ? '' : '. The search was cut short, so there may be more.';
  return `${[`${file}: ${count}${cut}`, ...orders.map(describeOrder)].join('\n\n')}\n`;
}

export default function orders(command: Command): void {
  addProgramOptions(command)
    .argument('<files...>', '.js, .cjs, .mjs or .ts programs')
    .addOption(jsonOption())
    .action(async (files: string[], options: ProgramOptions & { json?: boolean }) => {
      const runtime = builtinRuntime();
      for (const file of files) {
        const report = await search(runtime, file, options);
        if ('error' in report) process.exitCode = 1;
        if (options.json) console.log(JSON.stringify(report));
        else if ('error' in report) console.error(`${file}: ${report.error}`);
        else console.log(describe(report));
      }
    });
}
