import type { Command } from 'commander';
import { builtinRuntime, localNode } from '../runtimes/node/index.ts';
import type { Line } from '../trace/index.ts';
import { runtimeOption } from './options.ts';
import { addProgramOptions, describeStop, programFrom } from './program-options.ts';
import type { ProgramOptions } from './program-options.ts';

/** One write for each stretch of lines on the same stream. */
function print(lines: Line[]): void {
  let text = '';
  for (const [index, line] of lines.entries()) {
    text += `${line.text}\n`;
    if (lines[index + 1]?.stream === line.stream) continue;
    process[line.stream].write(text);
    text = '';
  }
}

export default function run(command: Command): void {
  addProgramOptions(command)
    .argument('<file>', 'a .js, .cjs, .mjs or .ts program')
    .addOption(runtimeOption())
    .action(async (file: string, options: ProgramOptions & { runtime: 'builtin' | 'node' }) => {
      const program = programFrom(file, options);
      const runtime =
        options.runtime === 'node' ? localNode({ measureBlocks: false }) : builtinRuntime();
      const trace = await runtime.run(program, { timeoutMs: options.timeout * 1000 });
      print(trace.lines);
      if (trace.stop) process.stderr.write(`${describeStop(trace.stop)}\n`);
      process.exitCode = trace.exitCode;
    });
}
