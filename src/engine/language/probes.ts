import { running } from '../kernel/index.ts';
import type { Definition, Source } from './sources.ts';

/** Reports one call of a function that is not async. A generator's call is suspended at `yield`. */
export class CallProbe {
  readonly #definition: Definition;
  #line: number;
  #onStack = false;

  constructor(definition: Definition) {
    this.#definition = definition;
    this.#line = definition.site.line;
    this.resume(undefined);
  }

  /** Harmless when already running, since `throw()` and `return()` re-enter a generator elsewhere. */
  resume<T>(value: T): T {
    const { name, source } = this.#definition;
    if (!this.#onStack) running.recorder?.call(name, source.siteOfLine(this.#line));
    this.#onStack = true;
    return value;
  }

  suspend<T>(value: T, line: number): T {
    this.#line = line;
    this.#onStack = false;
    running.recorder?.leave(true);
    return value;
  }

  leave(): void {
    if (this.#onStack) running.recorder?.leave(false);
  }
}

export function reportLine(source: Source, line: number): void {
  running.recorder?.line(source.siteOfLine(line));
}
