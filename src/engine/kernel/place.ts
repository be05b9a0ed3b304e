/** The folder that holds a program's files, and its working directory. */
export const ROOT = '/app';

/** What `Date.now()` would have been when the process started. Fixed, so that runs repeat. */
export const TIME_ORIGIN = Date.UTC(2027, 0, 4, 9);
