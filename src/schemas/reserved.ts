/** Stands for the final exam where a chapter's slug can, so no chapter may have it. */
export const EXAM = 'exam';

/** Names the playground's draft. No exercise's id can have a colon. */
export const PLAYGROUND = 'playground:draft';
