'use strict';

const { signed } = require('./checksum.cjs');
const { createClock } = require('./clock.cjs');
const { summarize } = require('./figures.cjs');
const { createGuard } = require('./guard.cjs');
const { createMonitor } = require('./monitor.cjs');
const { thrownFailure } = require('./results.cjs');
const { MissingExport, createTools } = require('./tools.cjs');

/**
 * @typedef {object} Settings
 * @property {string} file
 * @property {'block' | 'latency' | 'pool-wait' | 'custom'} measure
 * @property {boolean} watchPool
 * @property {number} seed
 * @property {string} seal
 * @property {'plain' | 'steady'} clock
 */

/** @typedef {{ kind: string, message: string, site?: { file: string, line: number } }} Failure */

const DEADLINE_MS = 30_000;
const MAX_WRONG_RESULTS = 3;
const { stringify } = JSON;

/**
 * Runs an exercise's harness, and prints one report however that ends.
 * @param {() => (h: unknown) => unknown} loadHarness
 * @param {() => unknown} loadAnswer
 */
function run(loadHarness, loadAnswer) {
  const given = process.env.TICKWISE_HARNESS;
  if (!given) throw new Error('A harness runs once, started by `tickwise grade` or by Check.');
  // The answer must not learn the seal.
  delete process.env.TICKWISE_HARNESS;
  /** @type {Settings} */
  const settings = JSON.parse(given);
  const write = process.stdout.write.bind(process.stdout);
  const exit = process.exit.bind(process);
  // The first write to stdout is slow, and must not be counted against the answer.
  write(`${signed(settings.seal, 'null')}\n`);

  const clock = createClock(settings.clock);
  const deadline = clock.now() + DEADLINE_MS;
  const monitor = createMonitor(clock, () => {
    if (clock.now() < deadline) return;
    finish({
      kind: 'never-settles',
      message: `After ${String(DEADLINE_MS / 1000)} seconds the harness was still waiting for ${awaited()}. Either it never settles, or it waits far more than it works: every setTimeout costs at least a millisecond.`,
    });
  });
  const print = (/** @type {string} */ line) => write(`${line}\n`);
  const { h, found, readTraffic } = createTools(settings, clock, monitor, loadAnswer, print);
  const replaced = createGuard();
  let finished = false;

  function awaited() {
    return [...found.waiting].at(-1)?.label ?? 'your code';
  }

  /** @param {Failure} [ending] */
  function report(ending) {
    const failures = found.wrong
      .slice(0, MAX_WRONG_RESULTS)
      .map((message) => ({ kind: 'results', message }));
    if (ending) failures.unshift(ending);
    const name = replaced();
    if (name) {
      failures.unshift({
        kind: 'tampering',
        message: `Your code replaced ${name}. Callers wait just as long whatever the instruments say, so change how the work is scheduled.`,
      });
    }
    const summary = summarize(monitor.read(), readTraffic());
    const values = {
      block: found.measured ? summary.block.ms : null,
      latency: summary.figures.latencyP99,
      'pool-wait': summary.figures.poolWaitP99,
      custom: found.recorded,
    };
    return {
      failures,
      value: ending ? null : values[settings.measure],
      milestones: found.milestones,
      startedAt: monitor.startedAt() ?? 0,
      endedAt: monitor.endedAt() ?? clock.now(),
      ...summary,
      noiseMs: clock.noise(),
    };
  }

  /** @param {Failure} [ending] why the harness did not reach its end */
  function finish(ending) {
    if (finished) return;
    finished = true;
    // An answer may rightly leave workers or servers running, so the process is ended for it.
    write(`${signed(settings.seal, stringify(report(ending)))}\n`, () => exit(0));
  }

  /** @param {unknown} error */
  function crash(error) {
    finish(
      error instanceof MissingExport
        ? { kind: 'results', message: error.message }
        : thrownFailure(error, settings.file),
    );
  }

  process.on('uncaughtException', crash);
  process.on('beforeExit', () => {
    finish({
      kind: 'never-settles',
      message: `The loop ran out of work while the harness was waiting for ${awaited()}. A pending promise does nothing by itself: every path through your code must resolve it, reject it or queue the next step.`,
    });
  });
  process.on('exit', () => {
    finish({
      kind: 'exit',
      message: `Your code ended the process while the harness was waiting for ${awaited()}. That drops every other request too: return the result and leave the process running.`,
    });
  });

  async function main() {
    await loadHarness()(h);
    finish();
  }
  main().catch(crash);
}

module.exports = { run };
