import Puzzle from '../exercise/exercise.astro';
import './asides.css';
import Callout from './callout.astro';
import code from './code.astro';
import Flow from './diagrams/flow.astro';
import Lanes from './diagrams/lanes.astro';
import LoopRing from './diagrams/loop-ring.astro';
import Snapshots from './diagrams/snapshots.astro';
import Example from './example.astro';
import a from './link.astro';
import pre from './pre.astro';
import Q from './queue.astro';
import Rules from './rules.astro';
import table from './table.astro';
import Timeline from './timeline.astro';
import YouMayHaveRead from './you-may-have-read.astro';

/** Passed to every chapter and reference page, so that a team's own needs no import of ours. */
export const MDX_COMPONENTS: Record<string, unknown> = {
  Callout,
  Example,
  Flow,
  Lanes,
  LoopRing,
  Puzzle,
  Q,
  Rules,
  Snapshots,
  Timeline,
  YouMayHaveRead,
  a,
  code,
  pre,
  table,
};
