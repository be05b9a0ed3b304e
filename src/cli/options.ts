import { InvalidArgumentError, Option } from 'commander';
import { DEFAULT_NODE, NODE_MAJORS, type NodeMajor } from '../trace/index.ts';

function parseMajor(text: string): NodeMajor {
  const major = NODE_MAJORS.find((known) => String(known) === text.replace(/^v/, ''));
  if (!major) throw new InvalidArgumentError(`Choose one of ${NODE_MAJORS.join(', ')}.`);
  return major;
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) {
    throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
  }
  return Number(text);
}

export function nodeOption(): Option {
  return new Option('--node <major>', `the Node major: ${NODE_MAJORS.join(', ')}`)
    .argParser(parseMajor)
    .default(DEFAULT_NODE);
}

export function runtimeOption(): Option {
  return new Option('--runtime <name>', 'the built-in runtime, or real Node with no sandbox')
    .choices(['builtin', 'node'])
    .default('builtin');
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON object per line');
}

export function portOption(): Option {
  return new Option('--port <number>', 'the port to listen on; 0 picks a free one')
    .env('PORT')
    .argParser(parsePort)
    .default(4321);
}
