// Tries to make real Node print given orders, by stalling it at the points where an operating
// system could. It runs in a process of its own: node provoke.ts < jobs.json
import { pbkdf2 } from 'node:crypto';
import fs from 'node:fs';
import { text } from 'node:stream/consumers';
import { compileFunction } from 'node:vm';

export interface Job {
  statements: string;
  targets: string[][];
  trials: number;
}

/** Milliseconds to stall, by the name of the point. */
type Stalls = Map<string, number>;

const STALLS = [0, 0, 0.6, 1.1, 1.1, 2.1, 3.1, 5.1, 8.1, 11];
const file = import.meta.filename;
let seed = 1;
const random = (below: number): number => (seed = (seed * 48271) % 0x7fffffff) % below;

function block(ms: number): void {
  const end = performance.now() + ms;
  while (performance.now() < end);
}

function roundsPerMs(): Promise<number> {
  const began = performance.now();
  return new Promise((resolve) =>
    pbkdf2('', '', 100_000, 32, 'sha256', () => resolve(100_000 / (performance.now() - began))),
  );
}
const rounds = await roundsPerMs();

let log: (...words: unknown[]) => void = () => undefined;
process.on('uncaughtException', (error) => log('caught', error));
process.on('unhandledRejection', (error) => log('unhandled', error));

async function trial(
  statements: string,
  stalls: Stalls,
): Promise<{ lines: string[]; points: string[] }> {
  const lines: string[] = [];
  const points: string[] = [];
  const stallAt = (point: string): number => {
    points.push(point);
    return stalls.get(point) ?? 0;
  };
  log = (...words) => {
    lines.push(words.join(' '));
    block(stallAt(`after ${words.join(' ')}`));
  };
  const named = (callback: () => void): string => /'\w+ \d+'/.exec(String(callback))?.[0] ?? '';
  const timer =
    (start: (callback: () => void, ms: number) => unknown) =>
    (callback: () => void, ms: number) => {
      block(stallAt(`before ${named(callback)}`));
      const started = start(callback, ms);
      block(stallAt(`set ${named(callback)}`));
      return started;
    };
  // A slow disk: the operation's last trip is replaced by pool work that takes as long as wanted.
  const slowed = (trips: number) => (_: string, callback: () => void) => {
    const work = Math.ceil(stallAt(`pool ${named(callback)}`) * rounds) || 1;
    const go = (left: number): void =>
      left > 1 ? fs.stat(file, () => go(left - 1)) : pbkdf2('', '', work, 32, 'sha256', callback);
    go(trips);
    block(stallAt(`sent ${named(callback)}`));
  };
  const scope = {
    log,
    block,
    file,
    fs: { stat: slowed(1), readFile: slowed(4) },
    setTimeout: timer(setTimeout),
    setInterval: timer(setInterval),
  };
  const run = compileFunction(statements, Object.keys(scope)) as (...args: unknown[]) => void;
  await new Promise((resolve) => {
    process.once('beforeExit', resolve);
    setImmediate(() => run(...Object.values(scope)));
  });
  return { lines, points };
}

/** Climbs towards each target, keeping the stalls that got furthest into it. */
async function provoke({ statements, targets, trials }: Job): Promise<string[][]> {
  const seen = new Map<string, string[]>();
  for (const target of [[], ...targets]) {
    let best: { stalls: Stalls; score: number; points: string[] } = {
      stalls: new Map(),
      score: -1,
      points: [],
    };
    for (
      let count = 0;
      count < (target.length > 0 ? trials : 1) && !seen.has(target.join('\n'));
      count++
    ) {
      const stalls = new Map(count % 16 === 0 ? [] : best.stalls);
      for (let changes = 1 + random(2); changes > 0 && best.points.length > 0; changes--) {
        stalls.set(
          best.points[random(best.points.length)] ?? '',
          STALLS[random(STALLS.length)] ?? 0,
        );
      }
      const { lines, points } = await trial(statements, stalls);
      seen.set(lines.join('\n'), lines);
      const score = target.findIndex((line, index) => lines[index] !== line);
      if (score >= best.score) best = { stalls, score, points };
    }
  }
  return [...seen.values()];
}

const results: string[][][] = [];
for (const job of JSON.parse(await text(process.stdin)) as Job[]) results.push(await provoke(job));
console.log(JSON.stringify(results));
