import { readFileSync } from 'node:fs';
import { createEngine, type Engine } from '../../src/engine/index.ts';

const texts = new Map<string, string>();
let engine: Engine | undefined;

function library(name: string): string {
  const text =
    texts.get(name) ??
    readFileSync(new URL(`../../.build/libraries/${name}.js`, import.meta.url), 'utf8');
  texts.set(name, text);
  return text;
}

/** The built-in runtime in this process, with no sandbox. Its libraries must have been built. */
export function testEngine(): Engine {
  return (engine ??= createEngine(library));
}
