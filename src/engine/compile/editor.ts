/** What happens at one offset: `left` ends what precedes it, and `right` starts what follows. */
interface Change {
  left: string;
  right: string;
  replacement: string;
  /** Where the original text goes on. */
  resume: number;
}

/** A stretch of the original text, and where it stands in the edited one. */
interface Kept {
  from: number;
  to: number;
  at: number;
}

/**
 * Insertions and replacements by offset in the original text. The libraries for this would take a
 * twelfth of all that the runtime may download.
 */
export class Editor {
  readonly #original: string;
  readonly #changes = new Map<number, Change>();

  constructor(original: string) {
    this.#original = original;
  }

  /** Adds to the end of whatever ends at `offset`. */
  appendLeft(offset: number, text: string): this {
    if (text) this.#changeAt(offset).left += text;
    return this;
  }

  /** Adds to the start of whatever starts at `offset`. */
  prependRight(offset: number, text: string): this {
    if (text) this.#changeAt(offset).right = text + this.#changeAt(offset).right;
    return this;
  }

  /** Insertions at either end are kept, and those in between are dropped. */
  replace(start: number, end: number, text: string): void {
    Object.assign(this.#changeAt(start), { replacement: text, resume: end });
  }

  /** `originalOffset` takes an offset in added text to the place where it was added. */
  apply(prefix = ''): { text: string; originalOffset: (offset: number) => number } {
    const kept: Kept[] = [];
    let text = prefix;
    let from = 0;
    this.#changeAt(this.#original.length);
    for (const to of Int32Array.from(this.#changes.keys()).sort()) {
      if (to < from) continue;
      const { left, right, replacement, resume } = this.#changeAt(to);
      kept.push({ from, to, at: text.length });
      text += this.#original.slice(from, to) + left + right + replacement;
      from = resume;
    }
    const originalOffset = (offset: number): number => {
      const stretch = kept.findLast(({ at }) => at <= offset);
      return stretch ? Math.min(stretch.from + offset - stretch.at, stretch.to) : 0;
    };
    return { text, originalOffset };
  }

  #changeAt(offset: number): Change {
    let change = this.#changes.get(offset);
    if (!change)
      this.#changes.set(
        offset,
        (change = { left: '', right: '', replacement: '', resume: offset }),
      );
    return change;
  }
}
