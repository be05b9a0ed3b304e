import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFile, mkdtemp, realpath, rm } from 'node:fs/promises';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildBlockingOutput, buildProbe } from '../../../scripts/bundle.mjs';
import { nodeBinary } from '../../../scripts/node.mjs';
import { newId } from '../../progress/id.ts';
import { DEFAULT_NODE, type Program, STOPPED_EXIT_CODE } from '../../trace/index.ts';
import type { Stop, Trace } from '../../trace/index.ts';
import { LATE, within } from '../deadline.ts';
import { TOKEN_VARIABLE } from '../marks.ts';
import { Output } from '../output.ts';
import { checkPaths } from '../program-paths.ts';
import { DEFAULT_TIMEOUT_MS, type Limits, type Runtime } from '../runtime.ts';
import { MEMORY_STOP, OUTPUT_STOP, timeoutStop } from '../stops.ts';
import { HEAP_LIMIT_FLAG, OUT_OF_MEMORY } from './heap.ts';
import { writeFiles } from './write-files.ts';

async function runIn(
  folder: string,
  program: Program,
  probe: string | undefined,
  { timeoutMs = DEFAULT_TIMEOUT_MS, signal }: Limits,
): Promise<Trace> {
  const token = newId();
  const preloads = [await buildBlockingOutput(), ...(probe ? [probe] : [])];
  const flags = [HEAP_LIMIT_FLAG, ...preloads.map((path) => `--require=${path}`)];
  const child = spawn(nodeBinary(program.node ?? DEFAULT_NODE), [...flags, `./${program.entry}`], {
    cwd: folder,
    env: { ...program.env, ...(probe && { [TOKEN_VARIABLE]: token }) },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const closed = once(child, 'close');
  function kill(): void {
    child.kill('SIGKILL');
    // A process that the program started may hold the pipes open.
    child.stdout.destroy();
    child.stderr.destroy();
  }

  const output = new Output(token, folder);
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (chunk: string) => {
      output.write(stream, chunk);
      if (output.flooded) kill();
    });
  }

  const ending = await within(timeoutMs, closed, signal).finally(() => {
    kill();
    return closed;
  });
  const lines = output.end();
  const trace = { runtime: 'node', lines, longestBlockMs: output.longestBlockMs } as const;
  const stopped = (stop: Stop): Trace => ({ ...trace, exitCode: STOPPED_EXIT_CODE, stop });
  if (output.flooded) return stopped(OUTPUT_STOP);
  if (ending === LATE) return stopped(timeoutStop(timeoutMs));
  if (!child.signalCode) return { ...trace, exitCode: child.exitCode ?? 0 };
  if (lines.some(({ text }) => OUT_OF_MEMORY.test(text))) return stopped(MEMORY_STOP);
  return { ...trace, exitCode: 128 + constants.signals[child.signalCode] };
}

/**
 * Real Node, at the pinned release of the program's major, in a temporary folder. It is no sandbox.
 * With `measureBlocks` off, no hook watches the program's callbacks.
 */
export function localNode({ measureBlocks = true } = {}): Runtime {
  return {
    name: 'node',
    async run(program, limits = {}) {
      checkPaths(program);
      const home = await realpath(await mkdtemp(join(tmpdir(), 'tickwise-')));
      try {
        const probe = measureBlocks ? join(home, 'probe.cjs') : undefined;
        if (probe) await copyFile(await buildProbe(), probe);
        writeFiles(join(home, 'app'), program.files);
        return await runIn(join(home, 'app'), program, probe, limits);
      } finally {
        await rm(home, { recursive: true, force: true });
      }
    },
  };
}
