export const PROGRESS_FORMAT = 'tickwise-progress';
export const PROGRESS_VERSION = 1;
