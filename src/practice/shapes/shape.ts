import type { Belief } from '../../trace/index.ts';
import type { Code, Construct, Writer } from '../writer.ts';

/** Writes the top-level statements that carry a puzzle's idea. */
type Shape = (writer: Writer) => Code[];

/** How to make puzzles on one concept. */
export interface Recipe {
  shapes: Shape[];
  /** What harder puzzles add. None uses an idea that is taught after the concept. */
  extras: Construct[];
  /**
   * A puzzle is kept only if one of these gets it wrong. With none, the engine has no model of the
   * concept's mistakes: each shape then offers the mistaken lines itself, and sets a `lesson`.
   */
  beliefs: Belief[];
  hint: string;
  format?: 'mjs';
  race?: true;
}
