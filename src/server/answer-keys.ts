import { existsSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Exercise } from '../schemas/index.ts';
import type { Orders } from '../trace/index.ts';

export type AnswerKey = { kind: 'predict'; orders: Orders } | { kind: 'fix' };

/** Read from the built site, so that the server grades against the very orders that pages use. */
export function answerKeys(site: string): Map<string, AnswerKey> {
  if (!existsSync(join(site, 'class', 'index.html'))) {
    throw new Error(`${site} holds no built course. Make one with: tickwise build --out ${site}`);
  }
  return new Map(
    globSync('exercises/*.json', { cwd: site }).map((file): [string, AnswerKey] => {
      const exercise = JSON.parse(readFileSync(join(site, file), 'utf8')) as Exercise;
      return [
        exercise.id,
        exercise.kind === 'fix' ? { kind: 'fix' } : { kind: 'predict', orders: exercise.orders },
      ];
    }),
  );
}
