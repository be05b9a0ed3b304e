import { existsSync, globSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { slugSchema } from '../schemas/id.ts';
import type { Exercise } from '../schemas/index.ts';
import type { Orders } from '../trace/index.ts';

type AnswerKey = { kind: 'predict'; orders: Orders } | { kind: 'fix' };

/** Gives an exercise's key, if the course has that exercise. */
export type AnswerKeys = (id: string) => AnswerKey | undefined;

function readKey(path: string): AnswerKey {
  const exercise = JSON.parse(readFileSync(path, 'utf8')) as Exercise;
  return exercise.kind === 'fix' ? { kind: 'fix' } : { kind: 'predict', orders: exercise.orders };
}

/**
 * Read from the built site, so that the server grades against the very orders that pages use, also
 * when the site is built again under it.
 */
export function answerKeys(site: string): AnswerKeys {
  if (!existsSync(join(site, 'class', 'index.html'))) {
    throw new Error(`${site} holds no built course. Make one with: tickwise build --out ${site}`);
  }
  const known = new Map<string, { version: string; key: AnswerKey }>();
  const keyOf: AnswerKeys = (id) => {
    if (!slugSchema.safeParse(id).success) return undefined;
    const path = join(site, 'exercises', `${id}.json`);
    const stats = statSync(path, { throwIfNoEntry: false });
    const version = stats && `${stats.ctimeMs} ${stats.size}`;
    // A file is missing or half written while a build replaces it, and then its last key stands.
    try {
      if (version && version !== known.get(id)?.version)
        known.set(id, { version, key: readKey(path) });
    } catch (error) {
      if (!known.has(id)) throw error;
    }
    return known.get(id)?.key;
  };
  for (const name of globSync('exercises/*.json', { cwd: site })) keyOf(basename(name, '.json'));
  return keyOf;
}
