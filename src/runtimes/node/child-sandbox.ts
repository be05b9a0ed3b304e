import { spawn } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { basename } from 'node:path';
import { buildChild, buildJob, buildLibraries } from '../../../scripts/bundle.mjs';
import { toolingNode } from '../../../scripts/node.mjs';
import { createBuiltin } from '../builtin.ts';
import type { BuiltinRuntime } from '../runtime.ts';
import type { Channel, ChannelListener } from '../sandbox/connection.ts';
import { MEMORY_STOP } from '../stops.ts';
import { HEAP_LIMIT_FLAG, OUT_OF_MEMORY } from './heap.ts';
import { lineReader } from './line-reader.ts';

const KEPT_STDERR_CHARACTERS = 20_000;

async function openChild(listener: ChannelListener): Promise<Channel> {
  const libraries = buildLibraries();
  const script = await buildChild();
  const permissions = ['--permission', `--allow-fs-read=${script}`, `--allow-fs-read=${libraries}`];
  const child = spawn(toolingNode(), [...permissions, HEAP_LIMIT_FLAG, script, libraries], {
    env: {},
  });
  const close = () => void child.kill('SIGKILL');
  process.on('exit', close);

  let stderr = '';
  child.stderr.on('data', (chunk: Buffer) => {
    if (stderr.length < KEPT_STDERR_CHARACTERS) stderr += chunk.toString();
  });
  child.stdout.on('data', lineReader(listener.onMessage));
  // A write fails only when the child has ended, which `close` reports with its cause.
  child.stdin.on('error', () => undefined);
  child.on('error', (error) => listener.onCrash(error.message));
  child.on('close', (code, signal) => {
    process.off('exit', close);
    const message = `Its process ended with ${signal ?? `code ${String(code)}`}.\n${stderr}`;
    listener.onCrash(message.trim(), OUT_OF_MEMORY.test(stderr) ? MEMORY_STOP : undefined);
  });

  // During a call, the watchdog's timer keeps this process alive.
  child.unref();
  for (const pipe of [child.stdin, child.stdout, child.stderr]) (pipe as Socket).unref();
  return { send: (message) => child.stdin.write(`${message}\n`), close };
}

/** The built-in runtime in a child process, which serves call after call. */
export function builtinRuntime(): BuiltinRuntime {
  return createBuiltin({
    open: openChild,
    // The child reads libraries itself, so the only scripts it is sent are jobs.
    loadScript: async (name) => readFile(await buildJob(basename(name)), 'utf8'),
    keepWarm: false,
  });
}
