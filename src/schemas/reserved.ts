/** Stands for the final exam where a chapter's slug can, so no chapter may have it. */
export const EXAM = 'exam';

/** Names the playground's draft. No exercise's id can have a colon. */
export const PLAYGROUND = 'playground:draft';

/** People paste their own code into the playground, and whoever gets their work has no business with that. */
export const isCourseWork = ({ exercise }: { exercise: string }): boolean =>
  exercise !== PLAYGROUND;
