import { type Command, InvalidArgumentError } from 'commander';
import { DEFAULT_TIMEOUT_MS } from '../runtimes/index.ts';
import { MAX_BYTES, MAX_FILES, readProgram } from '../runtimes/node/read-program.ts';
import type { NodeMajor, Program, Stop } from '../trace/index.ts';
import { nodeOption } from './options.ts';

export interface ProgramOptions {
  node: NodeMajor;
  env?: Record<string, string>;
  /** In seconds. */
  timeout: number;
}

function parseVariable(text: string, earlier?: Record<string, string>): Record<string, string> {
  const at = text.indexOf('=');
  if (at < 1) throw new InvalidArgumentError('Write it as NAME=value.');
  return { ...earlier, [text.slice(0, at)]: text.slice(at + 1) };
}

function parseSeconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= 3600) return Number(text);
  throw new InvalidArgumentError('Give a number of seconds, above 0 and at most 3600.');
}

/** The options of the commands that take a program from disk. */
export function addProgramOptions(command: Command): Command {
  return command
    .addOption(nodeOption())
    .option('--env <NAME=value>', 'set an environment variable; may be repeated', parseVariable)
    .option('--timeout <seconds>', 'the real time allowed', parseSeconds, DEFAULT_TIMEOUT_MS / 1000)
    .addHelpText(
      'after',
      `
Files that a program names in a string come with it, up to ${MAX_FILES} files and ${MAX_BYTES / 1e6} MB.
Of your environment, it sees only UV_THREADPOOL_SIZE.`,
    );
}

export function programFrom(file: string, { node, env }: ProgramOptions): Program {
  const { UV_THREADPOOL_SIZE } = process.env;
  const inherited = UV_THREADPOOL_SIZE ? { UV_THREADPOOL_SIZE } : undefined;
  return readProgram(file, { node, env: { ...inherited, ...env } });
}

export function describeStop({ message, site }: Stop): string {
  return site ? `${site.file}:${site.line}: ${message}` : message;
}
