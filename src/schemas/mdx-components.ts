/** The components that every page is given. */
export const MDX_COMPONENTS = [
  'Callout',
  'Example',
  'Flow',
  'Lanes',
  'LoopRing',
  'Puzzle',
  'Q',
  'Rules',
  'Snapshots',
  'Timeline',
  'YouMayHaveRead',
] as const;

export type MdxComponent = (typeof MDX_COMPONENTS)[number];
