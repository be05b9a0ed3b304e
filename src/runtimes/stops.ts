// The stops that are imposed from outside a run. The engine words its own.
import type { Stop } from '../trace/index.ts';

export function timeoutStop(timeoutMs: number): Stop {
  const seconds = timeoutMs / 1000;
  return {
    kind: 'timeout',
    message:
      `The program was stopped after ${seconds} ${seconds === 1 ? 'second' : 'seconds'}. ` +
      'Look for a loop or a regular expression that never finishes, or a timer or server left open.',
  };
}

export const MEMORY_STOP: Stop = {
  kind: 'memory',
  message: 'The program ran out of memory. Look for an array, string or queue that only grows.',
};

export const OUTPUT_STOP: Stop = {
  kind: 'output',
  message: 'The program was stopped for printing too much. Look for a loop that keeps printing.',
};
