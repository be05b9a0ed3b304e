import { configureAPIKey, WebContainer, type WebContainerProcess } from '@webcontainer/api';
import pLimit from 'p-limit';
import { newId } from '../../progress/id.ts';
import { type Program, stdoutOf, STOPPED_EXIT_CODE, type Trace } from '../../trace/index.ts';
import { LATE, within } from '../deadline.ts';
import { MERGED_VARIABLE, TOKEN_VARIABLE } from '../marks.ts';
import { Output } from '../output.ts';
import { checkPaths } from '../program-paths.ts';
import { DEFAULT_TIMEOUT_MS, type Limits } from '../runtime.ts';
import { OUTPUT_STOP, timeoutStop } from '../stops.ts';
import { fileTree } from './file-tree.ts';
import { Terminal } from './terminal.ts';

/** For a start or an exit. Either may wait behind output that a slow device is still taking in. */
const ANSWER_TIMEOUT_MS = 15_000;

/** Wide, so that no line is wrapped. */
const TERMINAL_SIZE = { cols: 10_000, rows: 1000 };

const SELF_TEST_WAIT_MS = 200;
const SELF_TEST: Program = {
  entry: 'self-test.cjs',
  files: {
    'self-test.cjs': `setTimeout(() => console.log(process.version), ${SELF_TEST_WAIT_MS});`,
  },
};

/** A booted WebContainer. Its runtime is unpinned, so it is asked what it can do. */
export class Container {
  nodeVersion = '';
  readonly #instance: WebContainer;
  readonly #onStuck: () => void;
  readonly #enqueue = pLimit(1);
  #probe: string | undefined;
  #measuresBlocks = false;
  #stuck = false;
  #runs = 0;

  private constructor(instance: WebContainer, onStuck: () => void) {
    this.#instance = instance;
    this.#onStuck = onStuck;
  }

  /** Never settles while the service is unreachable. */
  static async boot(apiKey: string, probe: string, onStuck: () => void): Promise<Container> {
    if (apiKey) configureAPIKey(apiKey);
    const container = new Container(await WebContainer.boot({ coep: 'require-corp' }), onStuck);
    if (!(await container.#passesSelfTest(probe)) && !(await container.#passesSelfTest())) {
      throw new Error('It could not run Node.');
    }
    return container;
  }

  run(program: Program, limits: Limits = {}): Promise<Trace> {
    return new Promise((resolve, reject) => {
      // The caller has its trace at once; the next run also waits for the clean-up.
      void this.#enqueue(async () => {
        const home = `run-${++this.#runs}`;
        const spawned: WebContainerProcess[] = [];
        await this.#runIn(home, program, limits, spawned).then(resolve, reject);
        await this.#cleanUp(home, spawned[0]);
      });
    });
  }

  async #passesSelfTest(probe?: string): Promise<boolean> {
    this.#probe = probe;
    this.#measuresBlocks = true;
    const trace = await this.run(SELF_TEST);
    // A runtime that counts waiting as blocking has no async hooks or no idle time.
    this.#measuresBlocks = (trace.longestBlockMs ?? Infinity) < SELF_TEST_WAIT_MS * 0.9;
    this.nodeVersion = /^v([\d.]+)$/.exec(stdoutOf(trace).join())?.[1] ?? '';
    const probeSpoke = !probe || trace.longestBlockMs !== null;
    return trace.exitCode === 0 && this.nodeVersion !== '' && probeSpoke;
  }

  async #spawn(home: string, program: Program, token: string): Promise<WebContainerProcess> {
    const probe = this.#probe;
    const app = { directory: fileTree(program.files) };
    await this.#instance.mount({
      [home]: { directory: { app, ...fileTree(probe ? { 'probe.cjs': probe } : {}) } },
    });
    const flags = probe ? ['--require', '../probe.cjs'] : [];
    const probeEnv = probe ? { [TOKEN_VARIABLE]: token, [MERGED_VARIABLE]: '1' } : undefined;
    return this.#instance.spawn('node', [...flags, `./${program.entry}`], {
      cwd: `${home}/app`,
      env: { FORCE_COLOR: '0', ...program.env, ...probeEnv },
      terminal: TERMINAL_SIZE,
    });
  }

  async #runIn(
    home: string,
    program: Program,
    { timeoutMs = DEFAULT_TIMEOUT_MS, signal }: Limits,
    spawned: WebContainerProcess[],
  ): Promise<Trace> {
    signal?.throwIfAborted();
    checkPaths(program);
    const token = newId();
    const process = this.#stuck
      ? LATE
      : await within(ANSWER_TIMEOUT_MS, this.#spawn(home, program, token));
    if (process === LATE) {
      this.#giveUp();
      throw new Error('WebContainer has stopped answering.');
    }
    spawned.push(process);

    const output = new Output(token, `${this.#instance.workdir}/${home}/app`);
    const terminal = new Terminal(process.output, output);
    const ending = await within(timeoutMs, Promise.race([process.exit, terminal.flooded]), signal);
    if (typeof ending === 'number') await terminal.drain(ending, this.#probe !== undefined);

    const trace = {
      runtime: 'webcontainer',
      lines: terminal.end(),
      longestBlockMs: this.#measuresBlocks ? output.longestBlockMs : null,
    } as const;
    if (typeof ending === 'number' && !output.flooded) return { ...trace, exitCode: ending };
    const stop = output.flooded ? OUTPUT_STOP : timeoutStop(timeoutMs);
    return { ...trace, exitCode: STOPPED_EXIT_CODE, stop };
  }

  async #cleanUp(home: string, process?: WebContainerProcess): Promise<void> {
    if (!process) return;
    process.kill();
    // A busy loop may outlive `kill`: https://github.com/stackblitz/webcontainer-core/issues/1121
    const ending = await within(ANSWER_TIMEOUT_MS, process.exit).catch(() => LATE);
    if (ending === LATE) this.#giveUp();
    else this.#instance.fs.rm(home, { recursive: true, force: true }).catch(() => undefined);
  }

  /** It is not booted again, because a teardown that hangs would hang that boot too. */
  #giveUp(): void {
    if (this.#stuck) return;
    this.#stuck = true;
    this.#instance.teardown();
    this.#onStuck();
  }
}
