// The entry of .build/probe.js, loaded ahead of a program with `--require`. (`--import` would make
// even a CommonJS program run its promises before its ticks.) It queues nothing, so moves nothing.
import { AsyncResource, createHook, executionAsyncResource } from 'node:async_hooks';
import fs from 'node:fs';
import { performance } from 'node:perf_hooks';
import v8 from 'node:v8';
import { markText, MERGED_VARIABLE, TOKEN_VARIABLE } from '../marks.ts';

const now = performance.now.bind(performance);
const { nodeTiming } = performance;
const busyTime = () => now() - nodeTiming.idleTime;

/** Ticks, microtasks and promise jobs belong to the drain of the callback before them. */
function startsBlock(resource: object): boolean {
  const isTick = Object.getPrototypeOf(resource) === Object.prototype;
  return !(isTick || resource instanceof AsyncResource || resource instanceof Promise);
}

/** @returns the function that gives the longest block so far */
function watchBlocks(): () => number {
  let longest = 0;
  let startedAt = busyTime();
  function endBlock(): number {
    const time = busyTime();
    longest = Math.max(longest, time - startedAt);
    startedAt = time;
    return longest;
  }

  const hook = createHook({
    before() {
      if (startsBlock(executionAsyncResource())) endBlock();
    },
  });
  // Promise hooks would slow every promise, and add properties that `console.log` shows.
  const promiseHooks = v8.promiseHooks as { createHook: unknown };
  const { createHook: original } = promiseHooks;
  promiseHooks.createHook = () => () => undefined;
  hook.enable();
  promiseHooks.createHook = original;
  return endBlock;
}

type Write = (...args: unknown[]) => unknown;

/** Stdout is the one to mark, because Node writes its own reports to stderr from native code. */
function markStdout(token: string): void {
  function marked(write: Write, args: unknown[]): unknown {
    write(markText(token, 'stdout'));
    try {
      return write(...args);
    } finally {
      write(markText(token, 'stderr'));
    }
  }

  const write = process.stdout.write.bind(process.stdout) as Write;
  const writeSync = fs.writeSync as Write;
  Object.assign(process.stdout, { write: (...args: unknown[]) => marked(write, args) });
  Object.assign(fs, {
    writeSync: (fd: unknown, ...args: unknown[]) =>
      fd === 1 ? marked(writeSync.bind(fs, fd), args) : writeSync(fd, ...args),
  });
  write(markText(token, 'stderr'));
}

function reportAtExit(token: string, print: (text: string) => unknown): void {
  const longestBlock = watchBlocks();
  // A listener would run before the program's own, and could be counted or removed by it.
  const emit = process.emit.bind(process) as (...args: unknown[]) => boolean;
  Object.defineProperty(process, 'emit', {
    configurable: true,
    writable: true,
    value(...args: unknown[]) {
      try {
        return emit(...args);
      } finally {
        if (args[0] === 'exit') print(`${markText(token, Number(longestBlock().toFixed(3)))}\n`);
      }
    },
  });
}

const { [TOKEN_VARIABLE]: token, [MERGED_VARIABLE]: merged } = process.env;
// Workers and forked processes inherit `--require`, and find these gone.
Reflect.deleteProperty(process.env, TOKEN_VARIABLE);
Reflect.deleteProperty(process.env, MERGED_VARIABLE);
if (token && merged) {
  reportAtExit(token, process.stdout.write.bind(process.stdout));
  markStdout(token);
} else if (token) {
  // Touching `process.stderr` would do work ahead of time that a program's first write pays for.
  reportAtExit(token, (text) => fs.writeSync(2, text));
}
